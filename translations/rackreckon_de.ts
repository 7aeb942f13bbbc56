<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>rr::AnswerTile</name>
    <message>
        <source>Click to see where this comes from.</source>
        <translation>Klicken, um zu sehen, woher das kommt.</translation>
    </message>
</context>
<context>
    <name>rr::AssumptionsForm</name>
    <message>
        <source>Change this scenario only</source>
        <translation>Nur dieses Szenario ändern</translation>
    </message>
    <message>
        <source>What you enter then overrides the project’s value for this scenario alone.</source>
        <translation>Ihre Eingaben ersetzen dann den Wert des Projekts nur für dieses Szenario.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>This scenario only; clear it to follow the project.</source>
        <translation>Nur dieses Szenario; leeren, um dem Projekt zu folgen.</translation>
    </message>
    <message>
        <source>Site and assumptions</source>
        <translation>Standort und Annahmen</translation>
    </message>
    <message>
        <source>Changes apply at once and can be undone. Point at a field for its meaning and source.</source>
        <translation>Änderungen gelten sofort und lassen sich rückgängig machen. Zeigen Sie auf ein Feld, um Bedeutung und Quelle zu sehen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>rr::Banner</name>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>rr::Breakdown</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Click to see where this comes from.</source>
        <translation>Klicken, um zu sehen, woher das kommt.</translation>
    </message>
</context>
<context>
    <name>rr::Canvas</name>
    <message>
        <source>Selected: %L1.</source>
        <translation>Ausgewählt: %L1.</translation>
    </message>
    <message>
        <source>Rack %1 is selected.</source>
        <translation>Rack %1 ist ausgewählt.</translation>
    </message>
    <message>
        <source>%1 in rack %2 is selected.</source>
        <translation>%1 in Rack %2 ist ausgewählt.</translation>
    </message>
    <message>
        <source>Ctrl and an arrow key select; an arrow key alone moves.</source>
        <translation>Strg und eine Pfeiltaste wählen aus; eine Pfeiltaste allein verschiebt.</translation>
    </message>
</context>
<context>
    <name>rr::CatalogPanel</name>
    <message>
        <source>Search the catalog</source>
        <translation>Katalog durchsuchen</translation>
    </message>
    <message>
        <source>Type part of a name, a vendor or a part number.</source>
        <translation>Geben Sie einen Teil eines Namens, Herstellers oder einer Artikelnummer ein.</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>New part</source>
        <comment>a narrow button</comment>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>&amp;Find a part</source>
        <translation>&amp;Bauteil suchen</translation>
    </message>
    <message>
        <source>Ne&amp;w part…</source>
        <translation>&amp;Neues Bauteil…</translation>
    </message>
    <message>
        <source>Add to the plan</source>
        <translation>Zum Plan hinzufügen</translation>
    </message>
    <message>
        <source>Add several…</source>
        <translation>Mehrere hinzufügen…</translation>
    </message>
    <message>
        <source>Details and sources…</source>
        <translation>Details und Quellen…</translation>
    </message>
    <message>
        <source>Copy and edit…</source>
        <translation>Kopieren und bearbeiten…</translation>
    </message>
    <message>
        <source>Remove from my parts</source>
        <translation>Aus meinen Bauteilen entfernen</translation>
    </message>
    <message>
        <source>Describe a part that the catalog lacks.</source>
        <translation>Ein Bauteil beschreiben, das im Katalog fehlt.</translation>
    </message>
    <message>
        <source>Add any number of the chosen part, with the racks that they need.</source>
        <translation>Beliebig viele Stück des gewählten Bauteils hinzufügen, samt den nötigen Racks.</translation>
    </message>
    <message>
        <source>Show each value of the chosen part, and where it comes from.</source>
        <translation>Jeden Wert des gewählten Bauteils mit seiner Quelle zeigen.</translation>
    </message>
    <message>
        <source>GPU servers</source>
        <translation>GPU-Server</translation>
    </message>
    <message>
        <source>Nodes with accelerators, which mount in a rack.</source>
        <translation>Knoten mit Beschleunigern, zum Einbau in ein Rack.</translation>
    </message>
    <message>
        <source>Rack-scale systems</source>
        <translation>Rack-Scale-Systeme</translation>
    </message>
    <message>
        <source>Whole racks that are sold as one machine.</source>
        <translation>Ganze Racks, die als eine Maschine verkauft werden.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>They join the nodes. Cables follow by themselves.</source>
        <translation>Sie verbinden die Knoten. Die Kabel ergeben sich von selbst.</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
    </message>
    <message>
        <source>Shared units that hold data sets and checkpoints.</source>
        <translation>Gemeinsame Einheiten für Datensätze und Checkpoints.</translation>
    </message>
    <message>
        <source>Racks, power, cooling</source>
        <translation>Racks, Strom, Kühlung</translation>
    </message>
    <message>
        <source>Cabinets, power strips (PDUs), cooling doors and coolant units (CDUs).</source>
        <translation>Schränke, Steckdosenleisten (PDUs), Rücktürkühler und Kühlmittelverteiler (CDUs).</translation>
    </message>
    <message>
        <source>CPU nodes</source>
        <translation>CPU-Knoten</translation>
    </message>
    <message>
        <source>Servers without accelerators, for management and general jobs.</source>
        <translation>Server ohne Beschleuniger, für Management und allgemeine Jobs.</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>The GPUs themselves. They come with a server, and are not placed.</source>
        <translation>Die GPUs selbst. Sie kommen mit einem Server und werden nicht platziert.</translation>
    </message>
    <message>
        <source>Optics, cables, adapters</source>
        <translation>Optiken, Kabel, Adapter</translation>
    </message>
    <message>
        <source>The wiring chooses these, so they are not placed.</source>
        <translation>Die Verkabelung wählt sie aus; sie werden nicht platziert.</translation>
    </message>
    <message>
        <source>My parts</source>
        <translation>Meine Bauteile</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1 zeigen</translation>
    </message>
    <message>
        <source>No part matches “%1”. Try fewer words, or make one with “New part”.</source>
        <translation>Kein Bauteil passt zu „%1“. Versuchen Sie weniger Wörter, oder legen Sie mit „Neu…“ eines an.</translation>
    </message>
</context>
<context>
    <name>rr::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Difference…</source>
        <translation>Unterschied…</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Noch nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Import the vendors’ quotes, or build a cluster on the Plan page. They then stand side by side here, with what each leaves out and what it costs in all.</source>
        <translation>Importieren Sie die Angebote der Anbieter oder bauen Sie auf der Seite Plan einen Cluster. Hier stehen sie dann nebeneinander, mit ihren Lücken und ihren gesamten Kosten.</translation>
    </message>
    <message>
        <source>Import quotes…</source>
        <translation>Angebote importieren…</translation>
    </message>
    <message>
        <source>Lists the parts, assumptions and figures in which two scenarios differ.</source>
        <translation>Zeigt die Bauteile, Annahmen und Kennzahlen, in denen sich zwei Szenarien unterscheiden.</translation>
    </message>
    <message>
        <source>Spreads its servers over more racks, so that none is overloaded. The added racks count as missing from the quote.</source>
        <translation>Verteilt die Server auf mehr Racks, sodass keines überlastet ist. Die zusätzlichen Racks zählen als im Angebot fehlend.</translation>
    </message>
    <message>
        <source>Describe the site…</source>
        <translation>Standort beschreiben…</translation>
    </message>
    <message>
        <source>Add a workload…</source>
        <translation>Workload hinzufügen…</translation>
    </message>
    <message>
        <source>Cumulative cash</source>
        <translation>Kumulierte Auszahlungen</translation>
    </message>
    <message>
        <source>All that each scenario has paid by each month.</source>
        <translation>Alles, was jedes Szenario bis zum jeweiligen Monat gezahlt hat.</translation>
    </message>
    <message>
        <source>Kept as “%1”. The Difference button sets it against the original.</source>
        <translation>Als „%1“ behalten. „Unterschied“ stellt es dem Original gegenüber.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Re-rack %1</source>
        <translation>%1 umverteilen</translation>
    </message>
</context>
<context>
    <name>rr::Comparisons</name>
    <message>
        <source>Try %1</source>
        <translation>%1 ausprobieren</translation>
    </message>
</context>
<context>
    <name>rr::CostPage</name>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Click an amount to see where it comes from.</source>
        <translation>Ein Klick auf einen Betrag zeigt seine Herleitung.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Later payments</source>
        <translation>Spätere Zahlungen</translation>
    </message>
    <message>
        <source>By category and month</source>
        <translation>Nach Art und Monat</translation>
    </message>
    <message>
        <source>Own or rent</source>
        <translation>Kaufen oder mieten</translation>
    </message>
    <message>
        <source>Nothing is bought or rented yet</source>
        <translation>Noch ist nichts gekauft oder gemietet</translation>
    </message>
    <message>
        <source>Import a quote, put servers into racks on the Plan page, or rent from a cloud. Every payment then shows here, month by month.</source>
        <translation>Importieren Sie ein Angebot, stellen Sie auf der Seite Plan Server in Racks oder mieten Sie in einer Cloud. Jede Zahlung erscheint dann hier, Monat für Monat.</translation>
    </message>
    <message>
        <source>Import quotes…</source>
        <translation>Angebote importieren…</translation>
    </message>
    <message>
        <source>Rent from a cloud…</source>
        <translation>In einer Cloud mieten…</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Change price…</source>
        <translation>Preis ändern…</translation>
    </message>
    <message>
        <source>Select a line first, or click its price.</source>
        <translation>Wählen Sie zuerst eine Position oder klicken Sie auf ihren Preis.</translation>
    </message>
    <message>
        <source>Add a line…</source>
        <translation>Neue Position…</translation>
    </message>
    <message>
        <source>A cost or a discount of your own, paid once or regularly.</source>
        <translation>Eigene Kosten oder ein Rabatt, einmalig oder regelmäßig.</translation>
    </message>
    <message>
        <source>No price is known yet.</source>
        <translation>Noch ist kein Preis bekannt.</translation>
    </message>
</context>
<context>
    <name>rr::DemandChart</name>
    <message>
        <source>Demand over the week</source>
        <translation>Bedarf im Wochenverlauf</translation>
    </message>
    <message>
        <source>Left and Right choose an hour; Up and Down change it.</source>
        <translation>Links und Rechts wählen eine Stunde; Auf und Ab ändern sie.</translation>
    </message>
    <message>
        <source>On the %1 always paid for</source>
        <translation>Auf den %1 fest bezahlten</translation>
    </message>
    <message>
        <source>Rented by use</source>
        <translation>Nach Nutzung gemietet</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>Nicht gedeckt</translation>
    </message>
    <message>
        <source>%1 %2:00, %3 busy</source>
        <translation>%1 %2:00, %3 belegt</translation>
    </message>
</context>
<context>
    <name>rr::DerivationPanel</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open a row to follow it down to its source. ≈ rests on an estimate; ≥ lacks a value.</source>
        <translation>Öffnen Sie eine Zeile, um ihr bis zur Quelle zu folgen. ≈ beruht auf einer Schätzung; bei ≥ fehlt ein Wert.</translation>
    </message>
    <message>
        <source>Site and assumptions…</source>
        <translation>Standort und Annahmen…</translation>
    </message>
</context>
<context>
    <name>rr::DerivationView</name>
    <message>
        <source>Derivation</source>
        <translation>Herleitung</translation>
    </message>
</context>
<context>
    <name>rr::DialSlider</name>
    <message>
        <source>from %1: %2 wins</source>
        <translation>ab %1: %2 gewinnt</translation>
    </message>
    <message>
        <source>under %1: %2 wins</source>
        <translation>unter %1: %2 gewinnt</translation>
    </message>
</context>
<context>
    <name>rr::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>rr::FabricDetails</name>
    <message>
        <source>Use this fabric</source>
        <translation>Diese Fabric verwenden</translation>
    </message>
    <message>
        <source>Change the fabric</source>
        <translation>Fabric ändern</translation>
    </message>
    <message>
        <source>Other fabrics</source>
        <translation>Andere Fabrics</translation>
    </message>
    <message>
        <source>What InfiniBand and RoCE would cost, and how fast the job would run on each.</source>
        <translation>Was InfiniBand und RoCE kosten würden und wie schnell der Job jeweils liefe.</translation>
    </message>
    <message>
        <source>Tiers</source>
        <comment>of storage</comment>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>The fast and the cold storage: how much each holds, and how fast it is.</source>
        <translation>Der schnelle und der kalte Storage: wie viel er jeweils fasst und wie schnell er ist.</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>What the job asks of the storage, and how long reading and checkpoints take.</source>
        <translation>Was der Job vom Storage verlangt und wie lange Lesen und Checkpoints dauern.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Each kind of switch, and how many of its ports are in use.</source>
        <translation>Jede Art von Switch und wie viele ihrer Ports belegt sind.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>The links between the tiers, and how busy they are.</source>
        <translation>Die Links zwischen den Stufen und ihre Auslastung.</translation>
    </message>
    <message>
        <source>What is wrong with the networks and the storage, and how to fix it.</source>
        <translation>Was an Netzen und Storage nicht stimmt und was dagegen hilft.</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>What changes while the selected switch is down.</source>
        <translation>Was sich ändert, solange der gewählte Switch ausgefallen ist.</translation>
    </message>
    <message>
        <source>Replaces the compute switches with those of the selected row.</source>
        <translation>Ersetzt die Switches der Compute-Fabric durch die der gewählten Zeile.</translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation>Befunde (%L1)</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Click a figure to see where it comes from.</source>
        <translation>Ein Klick auf eine Kennzahl zeigt ihre Herleitung.</translation>
    </message>
    <message>
        <source>Quoted parts stay paid for; new ones count as missing.</source>
        <translation>Angebotene Bauteile bleiben bezahlt; neue gelten als fehlend.</translation>
    </message>
    <message>
        <source>The same nodes and job, at catalog prices for what is new.</source>
        <translation>Gleiche Knoten, gleicher Job; Neues zum Katalogpreis.</translation>
    </message>
    <message>
        <source>Designing four fabrics…</source>
        <translation>Vier Fabrics werden entworfen…</translation>
    </message>
</context>
<context>
    <name>rr::FabricPage</name>
    <message>
        <source>Fabric</source>
        <comment>the page</comment>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Once it has servers, this page shows the switches and cables that join them, how busy they are, and what other networks would cost.</source>
        <translation>Sobald es Server hat, zeigt diese Seite die Switches und Kabel dazwischen, ihre Auslastung und was andere Netze kosten würden.</translation>
    </message>
    <message>
        <source>The network is the provider’s, so there is nothing to wire.</source>
        <translation>Das Netz gehört dem Anbieter, es gibt also nichts zu verkabeln.</translation>
    </message>
    <message>
        <source>The fast network over which the GPUs of different nodes work together.</source>
        <translation>Das schnelle Netz, über das die GPUs verschiedener Knoten zusammenarbeiten.</translation>
    </message>
    <message>
        <source>The network over which nodes read data and write checkpoints.</source>
        <translation>Das Netz, über das die Knoten Daten lesen und Checkpoints schreiben.</translation>
    </message>
    <message>
        <source>The slow network for setting up and watching every device.</source>
        <translation>Das langsame Netz zum Einrichten und Überwachen aller Geräte.</translation>
    </message>
    <message>
        <source>Complete the fabric</source>
        <translation>Fabric vervollständigen</translation>
    </message>
    <message>
        <source>Adds the switches that are missing, and racks them.</source>
        <translation>Ergänzt die fehlenden Switches und baut sie ein.</translation>
    </message>
    <message>
        <source>What if this switch fails?</source>
        <translation>Wenn dieser Switch ausfällt?</translation>
    </message>
    <message>
        <source>What if a switch fails?</source>
        <translation>Wenn ein Switch ausfällt?</translation>
    </message>
    <message>
        <source>Shows the network without the selected switch. The plan does not change.</source>
        <translation>Zeigt das Netz ohne den gewählten Switch. Der Plan ändert sich nicht.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>While %1 is down</source>
        <translation>Bei Ausfall von %1</translation>
    </message>
</context>
<context>
    <name>rr::FacilityPage</name>
    <message>
        <source>Facility</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Once it has some, this page shows whether the room can power, cool and carry them. You can enter the room’s limits on the right now.</source>
        <translation>Sobald es welche hat, zeigt diese Seite, ob der Raum sie versorgen, kühlen und tragen kann. Die Grenzen des Raums können Sie rechts schon eintragen.</translation>
    </message>
    <message>
        <source>The building is the provider’s, so it takes no power, cooling or floor of yours.</source>
        <translation>Das Gebäude gehört dem Anbieter; Sie brauchen dafür weder Strom noch Kühlung noch Fläche.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>the topic</comment>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Colours each rack by the power that it draws at its peak.</source>
        <translation>Färbt jedes Rack nach seiner Spitzenleistung.</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>Colours each rack by the heat that it gives off.</source>
        <translation>Färbt jedes Rack nach seiner Abwärme.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Colours each rack by its load on the floor.</source>
        <translation>Färbt jedes Rack nach seiner Bodenlast.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Adds an empty rack or a coolant distribution unit (CDU).</source>
        <translation>Fügt ein leeres Rack oder einen Kühlmittelverteiler (CDU) hinzu.</translation>
    </message>
    <message>
        <source>Re-rack…</source>
        <translation>Umverteilen…</translation>
    </message>
    <message>
        <source>Spreads the same equipment over racks with another power limit.</source>
        <translation>Verteilt dieselben Geräte auf Racks mit einer anderen Leistungsgrenze.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Limit to chart</source>
        <translation>Dargestellte Grenze</translation>
    </message>
    <message>
        <source>Which of a rack’s limits the bars measure. The tightest is the one that it comes closest to.</source>
        <translation>Welche Grenze eines Racks die Balken messen. Die engste ist die, der es am nächsten kommt.</translation>
    </message>
    <message>
        <source>Tightest limit</source>
        <translation>Engste Grenze</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>How close each rack comes to its limits.</source>
        <translation>Wie nahe jedes Rack seinen Grenzen kommt.</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Lasten</translation>
    </message>
    <message>
        <source>Each rack’s power, heat and weight.</source>
        <translation>Leistung, Wärme und Gewicht jedes Racks.</translation>
    </message>
    <message>
        <source>Services</source>
        <comment>to a rack</comment>
        <translation>Versorgung</translation>
    </message>
    <message>
        <source>The feeds, air and water that each rack needs.</source>
        <translation>Einspeisungen, Luft und Wasser, die jedes Rack braucht.</translation>
    </message>
    <message>
        <source>Rows</source>
        <comment>of racks</comment>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>The power and heat of each row of racks.</source>
        <translation>Leistung und Wärme jeder Rackreihe.</translation>
    </message>
    <message>
        <source>Whole site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Kühlung</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Click a figure to see where it comes from.</source>
        <translation>Ein Klick auf eine Kennzahl zeigt ihre Herleitung.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rr::FileCommands</name>
    <message>
        <source>Save now</source>
        <translation>Jetzt speichern</translation>
    </message>
    <message>
        <source>&amp;New plan…</source>
        <translation>&amp;Neuer Plan…</translation>
    </message>
    <message>
        <source>New e&amp;mpty project</source>
        <translation>Neues &amp;leeres Projekt</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>Reco&amp;ver unsaved work</source>
        <translation>Ungespeicherte Arbeit &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>No project has been opened yet</source>
        <translation>Es wurde noch kein Projekt geöffnet</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Rackreckon projects (*.rackplan);;All files (*)</source>
        <translation>Rackreckon-Projekte (*.rackplan);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Work on a copy</source>
        <translation>An einer Kopie arbeiten</translation>
    </message>
    <message>
        <source>“%1” is open in another window too. Each will ask before it overwrites what the other has saved.</source>
        <translation>„%1“ ist auch in einem anderen Fenster geöffnet. Jedes fragt nach, bevor es überschreibt, was das andere gespeichert hat.</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1”. This window still shows what it read before.</source>
        <translation>Ein anderes Fenster oder Programm hat „%1“ geändert. Dieses Fenster zeigt noch den früheren Stand.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Repair a copy…</source>
        <translation>Kopie reparieren…</translation>
    </message>
    <message>
        <source>Making the example</source>
        <translation>Das Beispiel wird erstellt</translation>
    </message>
    <message>
        <source>Rackreckon closed unexpectedly. A project that was never saved was kept at %1.</source>
        <translation>Rackreckon wurde unerwartet beendet. Ein nie gespeichertes Projekt wurde gesichert (Stand: %1).</translation>
    </message>
    <message>
        <source>Rackreckon closed unexpectedly. Unsaved changes to “%1” were kept at %2.</source>
        <translation>Rackreckon wurde unerwartet beendet. Ungespeicherte Änderungen an „%1“ wurden gesichert (Stand: %2).</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>This is the only copy of that work. Discard it?</source>
        <translation>Dies ist die einzige Kopie dieser Arbeit. Verwerfen?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>rr::FindingsPanel</name>
    <message>
        <source>Reinstate</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Hinnehmen…</translation>
    </message>
    <message>
        <source>Apply the finding’s fi&amp;x</source>
        <translation>Ab&amp;hilfe zum Befund anwenden</translation>
    </message>
    <message>
        <source>Waive or reinstate the findin&amp;g…</source>
        <translation>Befund hinnehmen oder wieder &amp;öffnen…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Findings to show</source>
        <translation>Angezeigte Befunde</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Not waived</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Hingenommen</translation>
    </message>
    <message>
        <source>No finding matches the filter.</source>
        <translation>Kein Befund passt zum Filter.</translation>
    </message>
    <message>
        <source>No findings in month %1. Whole plan lists those of every phase.</source>
        <translation>Keine Befunde in Monat %1. „Ganzer Plan“ zeigt die aller Phasen.</translation>
    </message>
    <message>
        <source>Nothing to check yet.</source>
        <translation>Noch nichts zu prüfen.</translation>
    </message>
    <message>
        <source>The plan passes every check on this page.</source>
        <translation>Der Plan besteht jede Prüfung dieser Seite.</translation>
    </message>
    <message>
        <source>The plan passes every check of memory, fabric, power, cooling and space.</source>
        <translation>Der Plan besteht jede Prüfung von Speicher, Fabric, Strom, Kühlung und Fläche.</translation>
    </message>
    <message>
        <source>Reinstate a finding</source>
        <translation>Befund wieder öffnen</translation>
    </message>
    <message>
        <source>Waive a finding</source>
        <translation>Befund hinnehmen</translation>
    </message>
    <message>
        <source>%1

Why is this acceptable? The reason is printed in the report.</source>
        <translation>%1

Warum ist das vertretbar? Die Begründung steht im Bericht.</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Hinnehmen</translation>
    </message>
</context>
<context>
    <name>rr::FloorView</name>
    <message>
        <source>Floor plan</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>The floor is empty. Choose Add, or place nodes on the Plan page.</source>
        <translation>Der Raum ist leer. Wählen Sie „Hinzufügen“ oder setzen Sie auf der Seite Plan Knoten ein.</translation>
    </message>
    <message>
        <source>Arrows move a rack, Ctrl+arrows select, Enter explains.</source>
        <translation>Pfeile verschieben, Strg+Pfeile wählen, Eingabe erklärt.</translation>
    </message>
    <message>
        <source>Drag a rack or CDU to move it; its cables follow.</source>
        <translation>Rack oder CDU ziehen; die Kabel folgen.</translation>
    </message>
    <message>
        <source>Move on the floor</source>
        <translation>Im Raum verschieben</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>rr::FrontView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fabric: %1</source>
        <translation>Fabric: %1</translation>
    </message>
    <message>
        <source>Cost against speed</source>
        <translation>Kosten und Tempo</translation>
    </message>
    <message>
        <source>%1; faster to the right</source>
        <translation>%1; rechts ist schneller</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Set apart</source>
        <translation>Außer Wertung</translation>
    </message>
    <message>
        <source>Rented</source>
        <translation>Gemietet</translation>
    </message>
    <message>
        <source>Dearer</source>
        <translation>Teurer</translation>
    </message>
    <message>
        <source>Cheapest for its speed</source>
        <translation>Günstigster für sein Tempo</translation>
    </message>
    <message>
        <source>Click or press Enter to add it as a scenario.</source>
        <translation>Klick oder Eingabe übernimmt ihn als Szenario.</translation>
    </message>
    <message>
        <source>No design to plot.</source>
        <translation>Kein Entwurf zum Darstellen.</translation>
    </message>
</context>
<context>
    <name>rr::FrozenDialog</name>
    <message>
        <source>Frozen decisions</source>
        <translation>Festgeschriebene Entscheidungen</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Bericht…</translation>
    </message>
    <message>
        <source>Shows and exports it as it was.</source>
        <translation>Zeigt und exportiert ihn, wie er war.</translation>
    </message>
    <message>
        <source>Save &amp;source files…</source>
        <translation>&amp;Quelldateien speichern…</translation>
    </message>
    <message>
        <source>Writes the quotes as they were received to a folder.</source>
        <translation>Schreibt die Angebote, wie sie eingingen, in einen Ordner.</translation>
    </message>
    <message>
        <source>&amp;Open as a copy</source>
        <translation>Als &amp;Kopie öffnen</translation>
    </message>
    <message>
        <source>Opens the project as it was, to be evaluated with today’s model.</source>
        <translation>Öffnet das Projekt, wie es war, zur Auswertung mit dem heutigen Modell.</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save the source files in</source>
        <translation>Quelldateien speichern in</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>%n Datei nach %1 geschrieben.</numerusform>
            <numerusform>%n Dateien nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, copy of %2</source>
        <translation>%1, Kopie von %2</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
</context>
<context>
    <name>rr::GrowthPage</name>
    <message>
        <source>Growth</source>
        <translation>Ausbau</translation>
    </message>
    <message>
        <source>What runs out</source>
        <translation>Was knapp wird</translation>
    </message>
    <message>
        <source>When capacity, power, cooling and floor space run out, and by when to order.</source>
        <translation>Wann Kapazität, Strom, Kühlung und Fläche ausgehen und bis wann zu bestellen ist.</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>What is in service in each stretch of months, and what it costs.</source>
        <translation>Was in jedem Zeitabschnitt in Betrieb ist und was es kostet.</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>Nach Monat</translation>
    </message>
    <message>
        <source>Demand and capacity in each month.</source>
        <translation>Bedarf und Kapazität in jedem Monat.</translation>
    </message>
    <message>
        <source>The room’s months assume that the plan grows with demand.</source>
        <translation>Die Monate für den Raum setzen voraus, dass der Plan mit dem Bedarf wächst.</translation>
    </message>
    <message>
        <source>Growth in figures</source>
        <translation>Ausbau in Zahlen</translation>
    </message>
    <message>
        <source>Once it has some, this page shows when growing demand outruns them and the room, and by when to order more.</source>
        <translation>Sobald es welche hat, zeigt diese Seite, wann der wachsende Bedarf sie und den Raum übersteigt und bis wann nachzubestellen ist.</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>The workload whose demand grows.</source>
        <translation>Der Workload, dessen Bedarf wächst.</translation>
    </message>
    <message>
        <source>Add a phase…</source>
        <translation>Phase hinzufügen…</translation>
    </message>
    <message>
        <source>Racks and wires more nodes from a month on: by default, just enough for the demand.</source>
        <translation>Baut ab einem Monat weitere Knoten ein und verkabelt sie: ohne Angabe gerade genug für den Bedarf.</translation>
    </message>
    <message>
        <source>Refresh…</source>
        <translation>Erneuern…</translation>
    </message>
    <message>
        <source>Makes a scenario that sells racks and adds another system, to compare with keeping them.</source>
        <translation>Legt ein Szenario an, das Racks verkauft und ein anderes System hinzufügt, zum Vergleich mit dem Behalten.</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Ordering</source>
        <translation>Bestellung</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>Der Raum</translation>
    </message>
    <message>
        <source>This scenario only; clear it to follow the project.</source>
        <translation>Nur dieses Szenario; leeren, um dem Projekt zu folgen.</translation>
    </message>
    <message>
        <source>As quoted.</source>
        <translation>Wie angeboten.</translation>
    </message>
    <message>
        <source>Such as 2027-03-01.</source>
        <translation>Zum Beispiel 2027-03-01.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Set the request rate</source>
        <translation>Anfragerate ändern</translation>
    </message>
    <message>
        <source>In month 1.</source>
        <translation>Im Monat 1.</translation>
    </message>
    <message>
        <source>Without one, demand starts at the planned utilization.</source>
        <translation>Ohne Angabe beginnt der Bedarf bei der geplanten Auslastung.</translation>
    </message>
    <message>
        <source>Month %1</source>
        <translation>Monat %1</translation>
    </message>
</context>
<context>
    <name>rr::HandoverDialog</name>
    <message>
        <source>Files for the &amp;builders…</source>
        <translation>Dateien für den Auf&amp;bau…</translation>
    </message>
    <message>
        <source>Import parts from &amp;NetBox…</source>
        <translation>Bauteile aus &amp;NetBox importieren…</translation>
    </message>
    <message>
        <source>Import parts from NetBox</source>
        <translation>Bauteile aus NetBox importieren</translation>
    </message>
    <message>
        <source>NetBox device types (*.yaml *.yml);;All files (*)</source>
        <translation>NetBox-Gerätetypen (*.yaml *.yml);;Alle Dateien (*)</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n part(s). See “My parts” in the Plan page’s catalog.</source>
        <translation>
            <numerusform>%n Bauteil importiert. Siehe „Meine Bauteile“ im Katalog der Seite „Plan“.</numerusform>
            <numerusform>%n Bauteile importiert. Siehe „Meine Bauteile“ im Katalog der Seite „Plan“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Files for the builders</source>
        <translation>Dateien für den Aufbau</translation>
    </message>
    <message>
        <source>Hand over “%1”</source>
        <translation>„%1“ übergeben</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>The files describe the racks that are in service in these months.</source>
        <translation>Die Dateien beschreiben die Racks, die in diesen Monaten in Betrieb sind.</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Formate</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>What to fill in, and notes</source>
        <translation>Was auszufüllen ist, und Anmerkungen</translation>
    </message>
    <message>
        <source>hand-over</source>
        <translation>Übergabe</translation>
    </message>
    <message>
        <source>%1 hand-over</source>
        <translation>%1 Übergabe</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Each format goes into a folder of its own inside this one.</source>
        <translation>Jedes Format kommt in einen eigenen Unterordner.</translation>
    </message>
    <message>
        <source>Folder for the files</source>
        <translation>Ordner für die Dateien</translation>
    </message>
    <message>
        <source>Write &amp;all formats</source>
        <translation>&amp;Alle Formate schreiben</translation>
    </message>
    <message>
        <source>&amp;Write these files</source>
        <translation>&amp;Diese Dateien schreiben</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Preparing the files…</source>
        <translation>Dateien werden vorbereitet…</translation>
    </message>
    <message>
        <source>Has values to fill in</source>
        <translation>Enthält auszufüllende Werte</translation>
    </message>
    <message>
        <source>To fill in on the installed machine</source>
        <translation>Auf dem installierten System auszufüllen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Replace files</source>
        <translation>Dateien ersetzen</translation>
    </message>
    <message>
        <source>The folder has other versions of these files. Whatever was filled in there will be lost.</source>
        <translation>Der Ordner enthält andere Fassungen dieser Dateien. Was dort ausgefüllt wurde, geht verloren.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>rr::Headline</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>rr::HeadroomChart</name>
    <message>
        <source>Headroom of each rack</source>
        <translation>Reserve jedes Racks</translation>
    </message>
    <message>
        <source>No rack has this limit. The site’s limits are entered on the right.</source>
        <translation>Kein Rack hat diese Grenze. Die Grenzen des Standorts tragen Sie rechts ein.</translation>
    </message>
    <message>
        <source>No rack has a limit to meet yet.</source>
        <translation>Noch gilt für kein Rack eine Grenze.</translation>
    </message>
    <message>
        <source>Share of its limit that each rack uses. Least headroom: %1</source>
        <translation>Genutzter Anteil der Grenze je Rack. Geringste Reserve: %1</translation>
    </message>
    <message>
        <source>Each bar is the worst of %1 racks</source>
        <translation>Je Balken das engste von %1 Racks</translation>
    </message>
</context>
<context>
    <name>rr::HelpWindow</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Finds the sections that hold every word that you type.</source>
        <translation>Findet die Abschnitte, die jedes eingegebene (englische) Wort enthalten.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Rackreckon never goes online. The address is on the clipboard: %1</source>
        <translation>Rackreckon geht nie online. Die Adresse liegt in der Zwischenablage: %1</translation>
    </message>
    <message>
        <source>%1 is not part of the manual.</source>
        <translation>%1 gehört nicht zum Handbuch.</translation>
    </message>
</context>
<context>
    <name>rr::Inspector</name>
    <message>
        <source>Why %1 in %2?</source>
        <translation>Warum %1 in %2?</translation>
    </message>
    <message>
        <source>Power in %1</source>
        <translation>Leistung in %1</translation>
    </message>
    <message>
        <source>Select a rack or a device to edit it.</source>
        <translation>Wählen Sie ein Rack oder Gerät aus, um es zu bearbeiten.</translation>
    </message>
    <message>
        <source>%1 · rack %2, %3</source>
        <translation>%1 · Rack %2, %3</translation>
    </message>
    <message>
        <source>A change applies to all of them.</source>
        <translation>Eine Änderung gilt für alle.</translation>
    </message>
</context>
<context>
    <name>rr::JobView</name>
    <message>
        <source>The best layout at each precision of the weights, and the MIG slices that hold the model. Fewer bits can cost accuracy, which is not modelled.</source>
        <translation>Die beste Aufteilung je Genauigkeit der Gewichte und die MIG-Slices, in die das Modell passt. Weniger Bits können Qualität kosten; das ist nicht modelliert.</translation>
    </message>
    <message>
        <source>Open a row to see its formula and sources.</source>
        <translation>Öffnen Sie eine Zeile, um Formel und Quellen zu sehen.</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>Alle Kennzahlen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Where the memory and the time go.</source>
        <translation>Wofür Speicher und Zeit gebraucht werden.</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Aufteilungen</translation>
    </message>
    <message>
        <source>The best ways to split the job over the GPUs.</source>
        <translation>Die besten Arten, den Job auf die GPUs aufzuteilen.</translation>
    </message>
    <message>
        <source>Precisions</source>
        <translation>Genauigkeiten</translation>
    </message>
    <message>
        <source>What fewer bits for each weight would save.</source>
        <translation>Was weniger Bits je Gewicht sparen würden.</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>How other systems would run this workload.</source>
        <translation>Wie dieser Workload auf anderen Systemen liefe.</translation>
    </message>
    <message>
        <source>Stack audit</source>
        <translation>Stack-Prüfung</translation>
    </message>
    <message>
        <source>Whether the software that the job needs runs on this hardware.</source>
        <translation>Ob die Software, die der Job braucht, auf dieser Hardware läuft.</translation>
    </message>
    <message>
        <source>Every figure of this workload, with its formula.</source>
        <translation>Jede Kennzahl dieses Workloads, mit ihrer Formel.</translation>
    </message>
    <message>
        <source>Pin this layout</source>
        <translation>Aufteilung festlegen</translation>
    </message>
    <message>
        <source>Keeps the selected layout in this scenario, whatever else changes.</source>
        <translation>Behält die gewählte Aufteilung in diesem Szenario, was sich auch sonst ändert.</translation>
    </message>
    <message>
        <source>Back to automatic</source>
        <translation>Wieder automatisch</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>What puts a system at the top of the list.</source>
        <translation>Was ein System an die Spitze der Liste bringt.</translation>
    </message>
    <message>
        <source>Fastest first</source>
        <translation>Schnellste zuerst</translation>
    </message>
    <message>
        <source>Cheapest first</source>
        <translation>Günstigste zuerst</translation>
    </message>
    <message>
        <source>Least energy first</source>
        <translation>Sparsamste zuerst</translation>
    </message>
    <message>
        <source>The same workload on as many accelerators of each system. Cost here is only the nodes’ indicative price and their electricity, or the rent, so it is below the plan’s own.</source>
        <translation>Derselbe Workload auf gleich vielen Beschleunigern jedes Systems. Die Kosten sind hier nur Richtpreis und Strom der Knoten oder die Miete und liegen daher unter denen des Plans.</translation>
    </message>
    <message>
        <source>From documentation or, where a row says so, recalled; none of it was run. Correct it, or say what the code is written for, under “Software stack and porting”.</source>
        <translation>Aus der Dokumentation oder, wo eine Zeile es sagt, aus dem Gedächtnis; nichts davon wurde ausgeführt. Unter „Software-Stack und Portierung“ können Sie es berichtigen oder angeben, wofür der Code geschrieben ist.</translation>
    </message>
    <message numerus="yes">
        <source>On %n node(s) of %1: %2</source>
        <translation>
            <numerusform>Auf %n Knoten von %1: %2</numerusform>
            <numerusform>Auf %n Knoten von %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be laid out on %1</source>
        <translation>Er lässt sich nicht auf %1 aufteilen</translation>
    </message>
    <message>
        <source>Memory: %1 of %2</source>
        <translation>Speicher: %1 von %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>The best of %Ln layout(s), on a fabric that blocks nothing and before checkpoints. Select one to pin it.</source>
        <translation>
            <numerusform>Die beste von %Ln Aufteilung, auf einer blockierungsfreien Fabric und ohne Checkpoints. Wählen Sie eine, um sie festzulegen.</numerusform>
            <numerusform>Die besten von %Ln Aufteilungen, auf einer blockierungsfreien Fabric und ohne Checkpoints. Wählen Sie eine, um sie festzulegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unpin the layout</source>
        <translation>Aufteilung freigeben</translation>
    </message>
    <message>
        <source>Pin a layout</source>
        <translation>Aufteilung festlegen</translation>
    </message>
</context>
<context>
    <name>rr::LimitsForm</name>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>The need</source>
        <translation>Der Bedarf</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>Der Raum</translation>
    </message>
    <message>
        <source>The money</source>
        <translation>Das Geld</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>Was geprüft wird</translation>
    </message>
</context>
<context>
    <name>rr::MainWindow</name>
    <message>
        <source>Opens an example: %1.</source>
        <translation>Öffnet ein Beispiel: %1.</translation>
    </message>
    <message>
        <source>Plans AI clusters: memory, bottleneck, power, cooling and cost.</source>
        <translation>Plant KI-Cluster: Speicher, Engpass, Strom, Kühlung und Kosten.</translation>
    </message>
    <message>
        <source>A .rackplan project. Without one, the start page opens.</source>
        <translation>Ein .rackplan-Projekt. Ohne Angabe öffnet sich die Startseite.</translation>
    </message>
    <message>
        <source>The language of this run: en or de.</source>
        <translation>Die Sprache dieses Aufrufs: en oder de.</translation>
    </message>
    <message>
        <source>The racks, and what is in them</source>
        <translation>Die Racks und was in ihnen steckt</translation>
    </message>
    <message>
        <source>Whether a model fits, and how fast it runs</source>
        <translation>Ob ein Modell passt und wie schnell es läuft</translation>
    </message>
    <message>
        <source>Which cluster to buy for a workload</source>
        <translation>Welcher Cluster für einen Workload zu kaufen ist</translation>
    </message>
    <message>
        <source>The network: switches, cables and storage</source>
        <translation>Das Netz: Switches, Kabel und Storage</translation>
    </message>
    <message>
        <source>Whether the room can power, cool and carry it</source>
        <translation>Ob der Raum alles versorgen, kühlen und tragen kann</translation>
    </message>
    <message>
        <source>What runs out, and when to order more</source>
        <translation>Was knapp wird und wann nachzubestellen ist</translation>
    </message>
    <message>
        <source>What this scenario costs, and whether to rent instead</source>
        <translation>Was dieses Szenario kostet und ob Mieten besser wäre</translation>
    </message>
    <message>
        <source>How each quote was read, and what it leaves out</source>
        <translation>Wie jedes Angebot gelesen wurde und was ihm fehlt</translation>
    </message>
    <message>
        <source>All scenarios side by side, and which wins</source>
        <translation>Alle Szenarien nebeneinander, und welches gewinnt</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted, or its drive is not connected.</source>
        <translation>%1 wurde verschoben oder gelöscht, oder das Laufwerk ist nicht verbunden.</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>S&amp;tart page</source>
        <translation>S&amp;tartseite</translation>
    </message>
    <message>
        <source>&amp;Compare quotes in a new project…</source>
        <translation>Angebote in neuem Pro&amp;jekt vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>&amp;Szenario</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>Be&amp;richt</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Search commands…</source>
        <translation>&amp;Befehle suchen…</translation>
    </message>
    <message>
        <source>&amp;Next pane</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>Reset la&amp;yout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Comparison of quotes</source>
        <translation>Angebotsvergleich</translation>
    </message>
    <message>
        <source>Not on the start page</source>
        <translation>Nicht auf der Startseite</translation>
    </message>
</context>
<context>
    <name>rr::ManualView</name>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
</context>
<context>
    <name>rr::MeetingWindow</name>
    <message>
        <source>&amp;Meeting mode</source>
        <translation>Besprechungs&amp;modus</translation>
    </message>
    <message>
        <source>Meeting mode &amp;without prices</source>
        <translation>Besprechungsmodus &amp;ohne Preise</translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation>Besprechung</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Page Down and Page Up, or the arrow keys, step through these.</source>
        <translation>Bild ab und Bild auf oder die Pfeiltasten blättern weiter.</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>Verlassen (Esc)</translation>
    </message>
    <message>
        <source>Answers and charts</source>
        <translation>Antworten und Diagramme</translation>
    </message>
    <message>
        <source>Reset the sliders</source>
        <translation>Regler zurücksetzen</translation>
    </message>
    <message>
        <source>Reset the what-if</source>
        <translation>Was-wäre-wenn zurücksetzen</translation>
    </message>
    <message>
        <source>Keep prices hidden</source>
        <translation>Preise verborgen lassen</translation>
    </message>
    <message>
        <source>Has the vendor left the room?</source>
        <translation>Hat der Anbieter den Raum verlassen?</translation>
    </message>
    <message>
        <source>%1: drag it, or use the arrow keys.</source>
        <translation>%1: ziehen oder die Pfeiltasten benutzen.</translation>
    </message>
    <message>
        <source>Show prices… (H)</source>
        <translation>Preise zeigen… (H)</translation>
    </message>
    <message>
        <source>Hide prices (H)</source>
        <translation>Preise verbergen (H)</translation>
    </message>
    <message>
        <source>All scenarios</source>
        <translation>Alle Szenarien</translation>
    </message>
    <message>
        <source>Show prices</source>
        <translation>Preise zeigen</translation>
    </message>
    <message>
        <source>Which may the vendor see?</source>
        <translation>Welches darf der Anbieter sehen?</translation>
    </message>
    <message>
        <source>Leave, and show prices</source>
        <translation>Verlassen und Preise zeigen</translation>
    </message>
</context>
<context>
    <name>rr::ModelPicker</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The language model. Any Hugging Face config.json can be loaded too.</source>
        <translation>Das Sprachmodell. Auch jede config.json von Hugging Face lässt sich laden.</translation>
    </message>
    <message>
        <source>From a config.json…</source>
        <translation>Aus einer config.json…</translation>
    </message>
    <message>
        <source>Open a model’s config.json</source>
        <translation>config.json eines Modells öffnen</translation>
    </message>
    <message>
        <source>Model configuration (*.json);;All files (*)</source>
        <translation>Modellkonfiguration (*.json);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>rr::MonthBar</name>
    <message>
        <source>Whole plan</source>
        <translation>Ganzer Plan</translation>
    </message>
    <message>
        <source>Lists the findings of every phase, and shows the phase that draws most power.</source>
        <translation>Listet die Befunde aller Phasen und zeigt die Phase mit der höchsten Leistung.</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Shows what is in service in one month. New racks start with that month’s phase.</source>
        <translation>Zeigt, was in einem Monat in Betrieb ist. Neue Racks beginnen mit der Phase dieses Monats.</translation>
    </message>
    <message>
        <source>Month %1: phase %2 of %3</source>
        <translation>Monat %1: Phase %2 von %3</translation>
    </message>
    <message>
        <source>The scenario has no phases. Add one on the Growth page.</source>
        <translation>Das Szenario hat keine Phasen. Fügen Sie auf der Seite Ausbau eine hinzu.</translation>
    </message>
    <message>
        <source>Showing %1</source>
        <translation>Angezeigt: %1</translation>
    </message>
</context>
<context>
    <name>rr::NoRacksState</name>
    <message>
        <source>Add servers on the Plan page</source>
        <translation>Server auf der Seite Plan hinzufügen</translation>
    </message>
    <message>
        <source>Size a cluster</source>
        <translation>Cluster auslegen</translation>
    </message>
    <message>
        <source>New plan…</source>
        <translation>Neuer Plan…</translation>
    </message>
    <message>
        <source>This scenario rents its capacity</source>
        <translation>Dieses Szenario mietet seine Kapazität</translation>
    </message>
    <message>
        <source>This scenario has no racks yet</source>
        <translation>Dieses Szenario hat noch keine Racks</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>Workload hinzufügen</translation>
    </message>
    <message>
        <source>What is the cluster to run?</source>
        <translation>Was soll auf dem Cluster laufen?</translation>
    </message>
    <message>
        <source>A workload is a model to train or to serve. With one, you see whether it fits, how fast it runs and which cluster it needs. You can change the model afterwards.</source>
        <translation>Ein Workload ist ein Modell, das trainiert wird oder Anfragen beantwortet. Damit sehen Sie, ob es passt, wie schnell es läuft und welchen Cluster es braucht. Das Modell können Sie danach ändern.</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>Modell trainieren</translation>
    </message>
    <message>
        <source>Serve a model</source>
        <translation>Modell für Inferenz betreiben</translation>
    </message>
</context>
<context>
    <name>rr::OfferPanel</name>
    <message>
        <source>Questions for the vendor…</source>
        <translation>Fragen an den Anbieter…</translation>
    </message>
    <message>
        <source>A letter that asks about the gaps and open terms. It names no rival.</source>
        <translation>Ein Schreiben, das nach den Lücken und offenen Bedingungen fragt. Es nennt keinen Wettbewerber.</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Each estimate counts in the comparison. Click one to enter your own price, or to waive it.</source>
        <translation>Jede Schätzung zählt im Vergleich. Klicken Sie darauf, um einen eigenen Preis einzugeben oder die Lücke hinzunehmen.</translation>
    </message>
    <message>
        <source>Click a line to correct it. A line that matches nothing keeps its money.</source>
        <translation>Ein Klick korrigiert eine Position. Eine Position ohne Zuordnung behält ihren Betrag.</translation>
    </message>
    <message>
        <source>Since the previous revision. Your corrections, waivers and prices for gaps were kept.</source>
        <translation>Seit der vorigen Fassung. Ihre Korrekturen, Ausnahmen und Preise für Lücken sind erhalten.</translation>
    </message>
    <message>
        <source>The quote has all that this cluster needs.</source>
        <translation>Das Angebot enthält alles, was dieser Cluster braucht.</translation>
    </message>
    <message>
        <source>No line was recognized as a server. Say what the lines are under Matches.</source>
        <translation>Keine Position wurde als Server erkannt. Geben Sie unter „Zuordnungen“ an, was die Positionen sind.</translation>
    </message>
    <message>
        <source>A rental is not checked for gaps. Ask whether storage, data transfer and support are included.</source>
        <translation>Eine Miete wird nicht auf Lücken geprüft. Fragen Sie, ob Storage, Datentransfer und Support enthalten sind.</translation>
    </message>
    <message>
        <source>Import a quote to see what each line is.</source>
        <translation>Importieren Sie ein Angebot, um zu sehen, was jede Position ist.</translation>
    </message>
    <message>
        <source>Nothing is surplus, prepaid or oddly priced.</source>
        <translation>Nichts ist überzählig, vorausbezahlt oder auffällig im Preis.</translation>
    </message>
    <message>
        <source>No line has changed since the previous revision.</source>
        <translation>Seit der vorigen Fassung hat sich keine Position geändert.</translation>
    </message>
    <message>
        <source>Import the vendor’s next revision to see which lines it changes.</source>
        <translation>Importieren Sie die nächste Fassung des Anbieters, um die geänderten Positionen zu sehen.</translation>
    </message>
</context>
<context>
    <name>rr::OutlookCard</name>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Einflüsse</translation>
    </message>
    <message>
        <source>How far each assumption, over its plausible range, moves the lead.</source>
        <translation>Wie stark jede Annahme in ihrer plausiblen Spanne den Vorsprung verändert.</translation>
    </message>
    <message>
        <source>100,000 samples over the estimates’ ranges and the measured error of the predicted speeds.</source>
        <translation>100.000 Stichproben über die Spannen der Schätzungen und den gemessenen Fehler des vorhergesagten Tempos.</translation>
    </message>
    <message>
        <source>Stops the search for what could change the winner.</source>
        <translation>Beendet die Suche danach, was den Sieger ändern könnte.</translation>
    </message>
    <message>
        <source>Searches for what could change the winner.</source>
        <translation>Sucht, was den Sieger ändern könnte.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>What moves the lead</source>
        <translation>Was den Vorsprung verändert</translation>
    </message>
</context>
<context>
    <name>rr::ParameterField</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
</context>
<context>
    <name>rr::PartForm</name>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>New part</source>
        <translation>Neues Bauteil</translation>
    </message>
    <message>
        <source>It is kept under “My parts”, for every project. A value left empty counts as unknown, never as zero.</source>
        <translation>Es wird für alle Projekte unter „Meine Bauteile“ abgelegt. Ein leerer Wert gilt als unbekannt, nie als null.</translation>
    </message>
    <message>
        <source>Save to my parts</source>
        <translation>In „Meine Bauteile“ speichern</translation>
    </message>
    <message>
        <source>Each value is shown with its source and date. Prices are indicative.</source>
        <translation>Jeder Wert steht mit Quelle und Datum da. Preise sind Richtpreise.</translation>
    </message>
    <message>
        <source>Copy and edit…</source>
        <translation>Kopieren und bearbeiten…</translation>
    </message>
    <message>
        <source>This changes your library and the open project. Other projects keep their own copies.</source>
        <translation>Das ändert Ihre Bibliothek und das offene Projekt. Andere Projekte behalten ihre eigenen Kopien.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>This changes every unit of the part in this project, in all scenarios. The catalog stays as it is.</source>
        <translation>Das ändert jedes Stück des Bauteils in diesem Projekt, in allen Szenarien. Der Katalog bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Remove from my parts</source>
        <translation>Aus meinen Bauteilen entfernen</translation>
    </message>
    <message>
        <source>Remove “%1” from your library? This cannot be undone. Projects that use it keep their own copies.</source>
        <translation>„%1“ aus Ihrer Bibliothek entfernen? Das lässt sich nicht rückgängig machen. Projekte, die es nutzen, behalten ihre eigenen Kopien.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Specification</source>
        <translation>Spezifikation</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Bauteil</translation>
    </message>
    <message>
        <source>The values that you enter</source>
        <translation>Die Werte, die Sie eingeben</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Compute adapters</source>
        <translation>Compute-Adapter</translation>
    </message>
    <message>
        <source>Storage ports</source>
        <translation>Storage-Ports</translation>
    </message>
    <message>
        <source>Entered by the planner</source>
        <translation>Vom Planer eingegeben</translation>
    </message>
</context>
<context>
    <name>rr::PhaseDialog</name>
    <message>
        <source>Refresh</source>
        <translation>Erneuerung</translation>
    </message>
    <message>
        <source>Add a phase</source>
        <translation>Phase hinzufügen</translation>
    </message>
    <message>
        <source>The phases that result</source>
        <translation>Die entstehenden Phasen</translation>
    </message>
    <message>
        <source>A copy of this scenario sells racks at their resale value and adds others. The Compare page then sets it against keeping them.</source>
        <translation>Eine Kopie dieses Szenarios verkauft Racks zum Wiederverkaufswert und fügt andere hinzu. Die Seite Vergleich stellt sie dann dem Behalten gegenüber.</translation>
    </message>
    <message>
        <source>The nodes go into new racks, with the feeds, switches and CDUs that they need, and are paid for in their first month.</source>
        <translation>Die Knoten kommen in neue Racks, mit den nötigen Einspeisungen, Switches und CDUs, und werden in ihrem ersten Monat bezahlt.</translation>
    </message>
    <message>
        <source>Add the scenario</source>
        <translation>Szenario hinzufügen</translation>
    </message>
    <message>
        <source>Add the phase</source>
        <translation>Phase hinzufügen</translation>
    </message>
    <message>
        <source>Refresh in month %1</source>
        <translation>Erneuerung im Monat %1</translation>
    </message>
    <message>
        <source>Racking and wiring…</source>
        <translation>Wird eingebaut und verkabelt…</translation>
    </message>
    <message numerus="yes">
        <source>Adds %1 × %2 in %n new rack(s). %3: from %4 to %5.</source>
        <translation>
            <numerusform>Fügt %1 × %2 in %n neuen Rack hinzu. %3: von %4 auf %5.</numerusform>
            <numerusform>Fügt %1 × %2 in %n neuen Racks hinzu. %3: von %4 auf %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message numerus="yes">
        <source>The Plan page will list %n more.</source>
        <translation>
            <numerusform>Die Seite Plan nennt dann %n weiteren.</numerusform>
            <numerusform>Die Seite Plan nennt dann %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every phase passes its checks.</source>
        <translation>Jede Phase besteht ihre Prüfungen.</translation>
    </message>
    <message>
        <source>Add a refresh</source>
        <translation>Erneuerung hinzufügen</translation>
    </message>
</context>
<context>
    <name>rr::PlanCommands</name>
    <message>
        <source>Show the racks from the cold aisle, with their accelerators.</source>
        <translation>Die Racks vom Kaltgang aus zeigen, mit ihren Beschleunigern.</translation>
    </message>
    <message>
        <source>Show the racks from the hot aisle, with their power supplies.</source>
        <translation>Die Racks vom Warmgang aus zeigen, mit ihren Netzteilen.</translation>
    </message>
    <message>
        <source>Nodes are blue, switches green and storage yellow.</source>
        <translation>Knoten sind blau, Switches grün, Storage ist gelb.</translation>
    </message>
    <message>
        <source>Darker racks are nearer their power limit: yellow above 90%, red over it.</source>
        <translation>Dunklere Racks sind näher an ihrer Leistungsgrenze: gelb über 90 %, rot über der Grenze.</translation>
    </message>
    <message>
        <source>Add the switches that are missing to join every node.</source>
        <translation>Die Switches hinzufügen, die fehlen, um alle Knoten zu verbinden.</translation>
    </message>
    <message>
        <source>Show every rack.</source>
        <translation>Alle Racks zeigen.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>&amp;Duplizieren…</translation>
    </message>
    <message>
        <source>Add &amp;more of these…</source>
        <translation>&amp;Mehr davon hinzufügen…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all racks</source>
        <translation>Alle Ra&amp;cks auswählen</translation>
    </message>
    <message>
        <source>Select n&amp;othing</source>
        <translation>N&amp;ichts auswählen</translation>
    </message>
    <message>
        <source>Complete the fa&amp;bric</source>
        <translation>&amp;Fabric vervollständigen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben verschieben</translation>
    </message>
    <message>
        <source>Select above</source>
        <translation>Darüber auswählen</translation>
    </message>
    <message>
        <source>Also select above</source>
        <translation>Auswahl nach oben erweitern</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten verschieben</translation>
    </message>
    <message>
        <source>Select below</source>
        <translation>Darunter auswählen</translation>
    </message>
    <message>
        <source>Also select below</source>
        <translation>Auswahl nach unten erweitern</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links verschieben</translation>
    </message>
    <message>
        <source>Select to the left</source>
        <translation>Links auswählen</translation>
    </message>
    <message>
        <source>Also select to the left</source>
        <translation>Auswahl nach links erweitern</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts verschieben</translation>
    </message>
    <message>
        <source>Select to the right</source>
        <translation>Rechts auswählen</translation>
    </message>
    <message>
        <source>Also select to the right</source>
        <translation>Auswahl nach rechts erweitern</translation>
    </message>
    <message>
        <source>Mo&amp;ve and select</source>
        <translation>&amp;Verschieben und auswählen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>&amp;Vorne</translation>
    </message>
    <message>
        <source>&amp;Rear</source>
        <translation>Hin&amp;ten</translation>
    </message>
    <message>
        <source>Colour by &amp;kind</source>
        <translation>Farbe nach &amp;Art</translation>
    </message>
    <message>
        <source>Colour by &amp;load</source>
        <translation>Farbe nach &amp;Last</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Fit &amp;all racks</source>
        <translation>Alle &amp;Racks einpassen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>%1 × %2 hinzufügen</translation>
    </message>
    <message>
        <source>Add several</source>
        <translation>Mehrere hinzufügen</translation>
    </message>
    <message>
        <source>How many of “%1”? Racks are filled within their limits, and added as needed.</source>
        <translation>Wie viele „%1“? Racks werden innerhalb ihrer Grenzen gefüllt und bei Bedarf ergänzt.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>How many copies of rack %1, with all that is in it?</source>
        <translation>Wie viele Kopien von Rack %1, samt Inhalt?</translation>
    </message>
    <message>
        <source>How many copies of the selection?</source>
        <translation>Wie viele Kopien der Auswahl?</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>New name for %1</source>
        <translation>Neuer Name für %1</translation>
    </message>
</context>
<context>
    <name>rr::PlanPage</name>
    <message>
        <source>Add DGX H100 servers…</source>
        <translation>DGX-H100-Server hinzufügen…</translation>
    </message>
    <message>
        <source>Find another part</source>
        <translation>Anderes Bauteil suchen</translation>
    </message>
    <message>
        <source>This scenario only rents, so it has no racks.</source>
        <translation>Dieses Szenario mietet nur und hat daher keine Racks.</translation>
    </message>
    <message>
        <source>This scenario has no racks yet.</source>
        <translation>Dieses Szenario hat noch keine Racks.</translation>
    </message>
    <message>
        <source>Drag a server here from the catalog: it brings its rack and feeds. File › New plan lays out a whole cluster.</source>
        <translation>Ziehen Sie einen Server aus dem Katalog hierher: Er bringt Rack und Einspeisungen mit. Datei › Neuer Plan legt einen ganzen Cluster an.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorne</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Farbe nach</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Complete the fabric</source>
        <translation>Fabric vervollständigen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Previous phase</source>
        <translation>Vorige Phase</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Nächste Phase</translation>
    </message>
</context>
<context>
    <name>rr::PolicyForm</name>
    <message>
        <source>Policy</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Rebuild to this policy</source>
        <translation>Nach Vorgaben neu aufbauen</translation>
    </message>
    <message>
        <source>Replaces this network’s switches with as many as the policy needs.</source>
        <translation>Ersetzt die Switches dieses Netzes durch so viele, wie die Vorgaben verlangen.</translation>
    </message>
    <message>
        <source>With the same model, %1</source>
        <translation>Mit demselben Modell, %1</translation>
    </message>
    <message>
        <source>With the switch that suits best</source>
        <translation>Mit dem am besten passenden Switch</translation>
    </message>
    <message>
        <source>Set the network’s policy</source>
        <translation>Vorgaben des Netzes ändern</translation>
    </message>
    <message>
        <source>Rebuild the network</source>
        <translation>Netz neu aufbauen</translation>
    </message>
</context>
<context>
    <name>rr::PreviewDialog</name>
    <message>
        <source>With the what-if</source>
        <translation>Mit Was-wäre-wenn</translation>
    </message>
    <message>
        <source>Frozen decision: %1</source>
        <translation>Festgeschriebene Entscheidung: %1</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>A decision compares all scenarios. The other reports describe one.</source>
        <translation>Eine Entscheidung vergleicht alle Szenarien. Die anderen Berichte beschreiben eines.</translation>
    </message>
    <message>
        <source>The scenario that the report recommends or describes. It need not be the best-ranked.</source>
        <translation>Das Szenario, das der Bericht empfiehlt oder beschreibt. Es muss nicht das bestplatzierte sein.</translation>
    </message>
    <message>
        <source>The size of the PDF’s pages.</source>
        <translation>Die Seitengröße des PDF.</translation>
    </message>
    <message>
        <source>Printed under the title.</source>
        <translation>Wird unter dem Titel gedruckt.</translation>
    </message>
    <message>
        <source>A picture for the first page. It is kept in the project.</source>
        <translation>Ein Bild für die erste Seite. Es wird im Projekt gespeichert.</translation>
    </message>
    <message>
        <source>A request for quotation does not carry it.</source>
        <translation>Eine Angebotsanfrage enthält ihn nicht.</translation>
    </message>
    <message>
        <source>Printed after the contents. Rack sheets and a request for quotation do not carry them.</source>
        <translation>Werden nach dem Inhalt gedruckt. Rackblätter und Angebotsanfragen enthalten sie nicht.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Verfasser</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Frozen on %1. Its words and figures cannot be changed.</source>
        <translation>Festgeschrieben am %1. Text und Kennzahlen lassen sich nicht ändern.</translation>
    </message>
    <message>
        <source>The sliders of the Compare page are moved. Clear this to report the project’s own values.</source>
        <translation>Die Regler der Seite Vergleich sind verstellt. Ohne Haken zeigt der Bericht die Werte des Projekts.</translation>
    </message>
    <message>
        <source>Preparing the report</source>
        <translation>Bericht wird erstellt</translation>
    </message>
    <message>
        <source>&amp;Freeze…</source>
        <translation>&amp;Festschreiben…</translation>
    </message>
    <message>
        <source>Frozen as “%1”.</source>
        <translation>Als „%1“ festgeschrieben.</translation>
    </message>
    <message>
        <source>Keeps this report in the project, where no later edit changes it.</source>
        <translation>Bewahrt diesen Bericht im Projekt auf, wo ihn keine spätere Änderung berührt.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>As PDF, or its tables as XLSX, CSV or JSON.</source>
        <translation>Als PDF, oder seine Tabellen als XLSX, CSV oder JSON.</translation>
    </message>
    <message>
        <source>Recommend</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>The best-ranked</source>
        <translation>Das bestplatzierte</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Logo wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg);;All files (*)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.svg);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>Bericht wird erstellt…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the report’s title, author, logo or notes</source>
        <translation>Titel, Verfasser, Logo oder Anmerkungen des Berichts ändern</translation>
    </message>
    <message>
        <source>Freeze the decision</source>
        <translation>Entscheidung festschreiben</translation>
    </message>
    <message>
        <source>The project’s name</source>
        <translation>Name des Projekts</translation>
    </message>
</context>
<context>
    <name>rr::ProjectSaver</name>
    <message>
        <source>Save the project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Rackreckon projects (*.rackplan)</source>
        <translation>Rackreckon-Projekte (*.rackplan)</translation>
    </message>
    <message>
        <source>The file is open</source>
        <translation>Die Datei ist geöffnet</translation>
    </message>
    <message>
        <source>“%1” is open in another window. Replace it all the same?</source>
        <translation>„%1“ ist in einem anderen Fenster geöffnet. Trotzdem ersetzen?</translation>
    </message>
    <message>
        <source>Rename the project</source>
        <translation>Projekt umbenennen</translation>
    </message>
    <message>
        <source>“%1” has been deleted or moved since this window read it.</source>
        <translation>„%1“ wurde gelöscht oder verschoben, seit dieses Fenster die Datei gelesen hat.</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1” since this window read it.

A copy keeps both versions. Overwriting drops the changes in the file; reloading drops those in this window.</source>
        <translation>Ein anderes Fenster oder Programm hat „%1“ geändert, seit dieses Fenster die Datei gelesen hat.

Eine Kopie bewahrt beide Stände. Überschreiben verwirft die Änderungen in der Datei, Neuladen die in diesem Fenster.</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei wurde geändert</translation>
    </message>
    <message>
        <source>Save a &amp;copy…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>Save it there &amp;again</source>
        <translation>&amp;Wieder dort speichern</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>copy</source>
        <comment>ends a file&apos;s name</comment>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>The file of “%1” has been deleted or moved. Save the project again?</source>
        <translation>Die Datei von „%1“ wurde gelöscht oder verschoben. Das Projekt erneut speichern?</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
</context>
<context>
    <name>rr::QuoteForm</name>
    <message>
        <source>The quote</source>
        <translation>Das Angebot</translation>
    </message>
    <message>
        <source>How it is read</source>
        <translation>Wie es gelesen wird</translation>
    </message>
</context>
<context>
    <name>rr::QuoteImporter</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import the revision %1</source>
        <translation>Fassung %1 importieren</translation>
    </message>
    <message>
        <source>Change how %1 is read</source>
        <translation>Lesart von %1 ändern</translation>
    </message>
</context>
<context>
    <name>rr::QuoteList</name>
    <message>
        <source>%1 a month</source>
        <translation>%1 pro Monat</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>%1 pro Jahr</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>Angebote</translation>
    </message>
</context>
<context>
    <name>rr::QuotesPage</name>
    <message>
        <source>Quotes</source>
        <translation>Angebote</translation>
    </message>
    <message>
        <source>&amp;Import quotes…</source>
        <translation>Angebote &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Paste a quote’s rows</source>
        <translation>An&amp;gebotszeilen einfügen</translation>
    </message>
    <message>
        <source>Compare the offers</source>
        <translation>Angebote vergleichen</translation>
    </message>
    <message>
        <source>Sets them side by side, with what each leaves out and what it costs to run.</source>
        <translation>Stellt sie nebeneinander, mit ihren Lücken und ihren Betriebskosten.</translation>
    </message>
    <message>
        <source>XLSX, CSV or PDF, as the vendor sent it, or a cloud calculator’s export.
Each is checked against its printed total, racked, and searched for what it leaves out.</source>
        <translation>XLSX, CSV oder PDF, wie vom Anbieter erhalten, oder der Export eines Cloud-Rechners.
Jedes wird an seiner ausgewiesenen Summe geprüft, in Racks gestellt und auf Lücken untersucht.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>Paste rows</source>
        <translation>Zeilen einfügen</translation>
    </message>
    <message>
        <source>Nothing leaves this computer.</source>
        <translation>Nichts verlässt diesen Rechner.</translation>
    </message>
    <message>
        <source>Views of the quote</source>
        <translation>Ansichten des Angebots</translation>
    </message>
    <message>
        <source>Rows as read</source>
        <translation>Gelesene Zeilen</translation>
    </message>
    <message>
        <source>Every row of the file, and whether it counts towards the total.</source>
        <translation>Jede Zeile der Datei, und ob sie zur Summe zählt.</translation>
    </message>
    <message>
        <source>What is surplus, prepaid, oddly priced or doubtfully matched.</source>
        <translation>Was überzählig, vorausbezahlt, auffällig im Preis oder unsicher zugeordnet ist.</translation>
    </message>
    <message>
        <source>The lines that differ from the vendor’s previous revision.</source>
        <translation>Die Positionen, die von der vorigen Fassung des Anbieters abweichen.</translation>
    </message>
    <message>
        <source>Import a revision…</source>
        <translation>Neue Fassung importieren…</translation>
    </message>
    <message>
        <source>Replaces this quote by the vendor’s next one, and keeps your corrections.</source>
        <translation>Ersetzt dieses Angebot durch das nächste des Anbieters und behält Ihre Korrekturen.</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Datei speichern…</translation>
    </message>
    <message>
        <source>The project holds the file as it was received. This writes a copy.</source>
        <translation>Das Projekt enthält die Datei, wie sie einging. Dies schreibt eine Kopie.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Takes this quote and its scenario out of the project.</source>
        <translation>Nimmt dieses Angebot und sein Szenario aus dem Projekt.</translation>
    </message>
    <message>
        <source>This is still the example project. Your quotes are ranked with its plan, and checked against its site.</source>
        <translation>Dies ist noch das Beispielprojekt. Ihre Angebote werden mit seinem Plan verglichen und an seinem Standort geprüft.</translation>
    </message>
    <message>
        <source>Keep only my quotes</source>
        <translation>Nur meine Angebote behalten</translation>
    </message>
    <message>
        <source>Remove the example</source>
        <translation>Beispiel entfernen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Quotes (*.xlsx *.xlsm *.csv *.tsv *.txt *.pdf);;All files (*)</source>
        <translation>Angebote (*.xlsx *.xlsm *.csv *.tsv *.txt *.pdf);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import quotes</source>
        <translation>Angebote importieren</translation>
    </message>
    <message>
        <source>Import a revision</source>
        <translation>Neue Fassung importieren</translation>
    </message>
    <message>
        <source>Pasted rows</source>
        <translation>Eingefügte Zeilen</translation>
    </message>
    <message>
        <source>Save the file as it was received</source>
        <translation>Datei speichern, wie sie einging</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Remove a quote</source>
        <translation>Angebot entfernen</translation>
    </message>
    <message>
        <source>Choose a quote above, or drop another here</source>
        <translation>Wählen Sie oben ein Angebot oder legen Sie hier ein weiteres ab</translation>
    </message>
    <message>
        <source>Drop your vendors’ quotes here</source>
        <translation>Legen Sie die Angebote Ihrer Anbieter hier ab</translation>
    </message>
</context>
<context>
    <name>rr::RackView</name>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>No rack is in service in these months.</source>
        <translation>In diesen Monaten ist kein Rack in Betrieb.</translation>
    </message>
    <message>
        <source>%1
%2
Rack %3, %4</source>
        <translation>%1
%2
Rack %3, %4</translation>
    </message>
</context>
<context>
    <name>rr::RemarksView</name>
    <message>
        <source>Shows or hides the other remarks on this verdict. The report has them all.</source>
        <translation>Zeigt oder verbirgt die übrigen Anmerkungen zu diesem Urteil. Der Bericht enthält alle.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>remarks</comment>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer</source>
        <comment>remarks</comment>
        <translation>Weniger</translation>
    </message>
</context>
<context>
    <name>rr::RentTab</name>
    <message>
        <source>Reserved capacity is paid for in every hour.</source>
        <translation>Reservierte Kapazität wird in jeder Stunde bezahlt.</translation>
    </message>
    <message>
        <source>Serverless capacity is always billed by use.</source>
        <translation>Serverless-Kapazität wird immer nach Nutzung abgerechnet.</translation>
    </message>
    <message>
        <source>Work lost to preemption is paid for again.</source>
        <translation>Durch Unterbrechung verlorene Arbeit wird erneut bezahlt.</translation>
    </message>
    <message>
        <source>Cloud prices</source>
        <translation>Cloud-Preise</translation>
    </message>
    <message>
        <source>Search: h200 spot, tpu, storage</source>
        <translation>Suchen: h200 spot, tpu, storage</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Shows the prices that have all these words.</source>
        <translation>Zeigt die Preise, die alle diese Wörter enthalten.</translation>
    </message>
    <message>
        <source>No price matches. Clear the search, or type a price in yourself.</source>
        <translation>Kein Preis passt. Leeren Sie die Suche oder geben Sie selbst einen Preis ein.</translation>
    </message>
    <message>
        <source>Use this price</source>
        <translation>Diesen Preis verwenden</translation>
    </message>
    <message>
        <source>Rental</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>Add a rental</source>
        <translation>Miete hinzufügen</translation>
    </message>
    <message>
        <source>Pick from the price list…</source>
        <translation>Aus der Preisliste wählen…</translation>
    </message>
    <message>
        <source>As a new scenario that only rents</source>
        <translation>Als neues Szenario, das nur mietet</translation>
    </message>
    <message>
        <source>It is then compared with this scenario, instead of being added to its costs.</source>
        <translation>Die Miete wird dann mit diesem Szenario verglichen, statt zu seinen Kosten zu zählen.</translation>
    </message>
    <message>
        <source>Give this scenario’s rentals back when their terms end</source>
        <translation>Mieten dieses Szenarios mit ihrer Laufzeit beenden</translation>
    </message>
    <message>
        <source>Otherwise they go on at their rate up to the horizon.</source>
        <translation>Sonst laufen sie zum selben Preis bis zum Ende des Zeitraums weiter.</translation>
    </message>
    <message>
        <source>Add a rented scenario</source>
        <translation>Mietszenario hinzufügen</translation>
    </message>
    <message>
        <source>Change a rental</source>
        <translation>Miete ändern</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Rent until delivery</source>
        <translation>Miete bis zur Lieferung</translation>
    </message>
    <message>
        <source>This scenario pays the rent in month 0, before its racks go live. A price of 0 takes it out.</source>
        <translation>Dieses Szenario zahlt die Miete in Monat 0, bevor seine Racks in Betrieb gehen. Der Preis 0 entfernt sie.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Rentals</source>
        <translation>Mieten</translation>
    </message>
    <message>
        <source>Ways to rent</source>
        <translation>Mietarten</translation>
    </message>
    <message>
        <source>Click one to make it a scenario.</source>
        <translation>Ein Klick macht daraus ein Szenario.</translation>
    </message>
    <message>
        <source>The cost of each mix appears here once the scenario owns accelerators and both prices are known.</source>
        <translation>Die Kosten für jeden Mix erscheinen hier, sobald das Szenario eigene Beschleuniger hat und beide Preise bekannt sind.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Shows how the cheapest mix of owning and renting is worked out.</source>
        <translation>Zeigt, wie der günstigste Mix aus Kauf und Miete berechnet wird.</translation>
    </message>
    <message>
        <source>Use it in the costs</source>
        <translation>In die Kosten übernehmen</translation>
    </message>
    <message>
        <source>Set utilization from the demand</source>
        <translation>Auslastung aus dem Bedarf setzen</translation>
    </message>
    <message>
        <source>Sets each scenario’s utilization to what this profile gives it.</source>
        <translation>Setzt die Auslastung jedes Szenarios auf den Wert, den dieses Profil ergibt.</translation>
    </message>
    <message>
        <source>Draw the demand</source>
        <translation>Bedarf zeichnen</translation>
    </message>
    <message>
        <source>Say when the accelerators are busy, or import a running cluster’s telemetry, to find the cheapest mix of an owned base and rented peaks.</source>
        <translation>Geben Sie an, wann die Beschleuniger belegt sind, oder importieren Sie die Telemetrie eines laufenden Clusters, um den günstigsten Mix aus eigener Grundlast und gemieteten Spitzen zu finden.</translation>
    </message>
    <message>
        <source>Describe a week…</source>
        <translation>Woche beschreiben…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear the demand</source>
        <translation>Bedarf löschen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Import telemetry…</source>
        <translation>Telemetrie…</translation>
    </message>
    <message>
        <source>Says how many accelerators are busy by day, by night and at weekends.</source>
        <translation>Legt fest, wie viele Beschleuniger tags, nachts und am Wochenende belegt sind.</translation>
    </message>
    <message>
        <source>Takes the demand from the logs of a cluster that you already run.</source>
        <translation>Importiert den Bedarf aus den Protokollen eines Clusters, den Sie schon betreiben.</translation>
    </message>
    <message>
        <source>Removes the demand. The utilization stays as it is.</source>
        <translation>Entfernt den Bedarf. Die Auslastung bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>This scenario has no rentals.</source>
        <translation>Dieses Szenario mietet nichts.</translation>
    </message>
    <message>
        <source>From the price list…</source>
        <translation>Aus der Preisliste…</translation>
    </message>
    <message>
        <source>At a price of your own…</source>
        <translation>Zu einem eigenen Preis…</translation>
    </message>
    <message>
        <source>For the peaks of demand…</source>
        <translation>Für die Bedarfsspitzen…</translation>
    </message>
    <message>
        <source>Until delivery…</source>
        <translation>Bis zur Lieferung…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove a rental</source>
        <translation>Miete entfernen</translation>
    </message>
    <message>
        <source>Import telemetry</source>
        <translation>Telemetrie importieren</translation>
    </message>
    <message>
        <source>nvidia-smi logs, Prometheus answers, Grafana exports (*.csv *.log *.txt *.tsv *.json);;All files (*)</source>
        <translation>nvidia-smi-Protokolle, Prometheus-Antworten, Grafana-Exporte (*.csv *.log *.txt *.tsv *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Set a cloud price</source>
        <translation>Cloud-Preis festlegen</translation>
    </message>
    <message>
        <source>The costs then rest on this week. Otherwise it only informs the advice on this tab.</source>
        <translation>Die Kosten beruhen dann auf dieser Woche. Sonst fließt sie nur in den Rat auf diesem Reiter ein.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Set utilization and average power from it</source>
        <translation>Auslastung und mittlere Leistung daraus setzen</translation>
    </message>
    <message>
        <source>Demand over the week</source>
        <translation>Bedarf im Wochenverlauf</translation>
    </message>
    <message>
        <source>Set each scenario’s utilization from it</source>
        <translation>Auslastung jedes Szenarios daraus setzen</translation>
    </message>
    <message>
        <source>This replaces the hours that were drawn or measured.</source>
        <translation>Das ersetzt die gezeichneten oder gemessenen Stunden.</translation>
    </message>
    <message>
        <source>How many accelerators are busy when. Single hours can be drawn on the chart afterwards.</source>
        <translation>Wie viele Beschleuniger wann belegt sind. Einzelne Stunden lassen sich danach im Diagramm zeichnen.</translation>
    </message>
    <message>
        <source>Set the demand</source>
        <translation>Bedarf festlegen</translation>
    </message>
</context>
<context>
    <name>rr::RerackDialog</name>
    <message>
        <source>Keep this scenario, and re-rack a copy</source>
        <translation>Dieses Szenario behalten und eine Kopie umverteilen</translation>
    </message>
    <message>
        <source>Re-rack</source>
        <translation>Umverteilen</translation>
    </message>
    <message>
        <source>Power a rack, in kW</source>
        <translation>Leistung je Rack, in kW</translation>
    </message>
    <message>
        <source>The most that one rack may draw. Ordinary air cooling takes about 25 kW.</source>
        <translation>So viel darf ein Rack höchstens aufnehmen. Übliche Luftkühlung schafft etwa 25 kW.</translation>
    </message>
    <message>
        <source>The Compare page can then set the two side by side.</source>
        <translation>Die Seite Vergleich kann dann beide nebeneinanderstellen.</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Was sich ändern würde</translation>
    </message>
    <message>
        <source>Re-rack at</source>
        <translation>Umverteilen auf</translation>
    </message>
    <message>
        <source>kW a rack</source>
        <translation>kW je Rack</translation>
    </message>
    <message>
        <source>The same equipment is spread under the new limit, heavy parts low, in as few more racks as will do.</source>
        <translation>Dieselben Geräte werden unter der neuen Grenze verteilt, schwere unten, mit möglichst wenigen zusätzlichen Racks.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
</context>
<context>
    <name>rr::ReviewTable</name>
    <message>
        <source>Counted: its amount is part of the total.</source>
        <translation>Gezählt: Der Betrag ist Teil der Summe.</translation>
    </message>
    <message>
        <source>Included: it is delivered, and paid for in another row.</source>
        <translation>Enthalten: wird geliefert und in einer anderen Zeile bezahlt.</translation>
    </message>
    <message>
        <source>Optional: it is on offer, but not part of the total.</source>
        <translation>Optional: wird angeboten, ist aber nicht Teil der Summe.</translation>
    </message>
    <message>
        <source>Total: the vendor’s own sum, against which the counted rows are checked.</source>
        <translation>Summe: die des Anbieters, an der die gezählten Zeilen geprüft werden.</translation>
    </message>
    <message>
        <source>Ignored: a title, a remark, or something else that is not bought.</source>
        <translation>Ignoriert: ein Titel, eine Bemerkung oder anderes, das nicht gekauft wird.</translation>
    </message>
    <message>
        <source>The row’s number in the file.</source>
        <translation>Die Nummer der Zeile in der Datei.</translation>
    </message>
    <message>
        <source>Whether the row counts towards the total. Click a role to change it.</source>
        <translation>Ob die Zeile zur Summe zählt. Ein Klick auf eine Rolle ändert sie.</translation>
    </message>
    <message>
        <source>The amount that was read from the row, before tax.</source>
        <translation>Der Betrag, der aus der Zeile gelesen wurde, vor Steuern.</translation>
    </message>
    <message>
        <source>“%1”: click to say what this column holds.</source>
        <translation>„%1“: Klicken Sie, um anzugeben, was diese Spalte enthält.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>%1/mo</source>
        <translation>%1/Mon.</translation>
    </message>
    <message>
        <source>%1/yr</source>
        <translation>%1/Jahr</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Rows of the quote</source>
        <translation>Zeilen des Angebots</translation>
    </message>
    <message>
        <source>Enter changes the role of a row, and Shift+Enter that of a column.</source>
        <translation>Eingabe ändert die Rolle einer Zeile, Umschalt+Eingabe die einer Spalte.</translation>
    </message>
    <message>
        <source>its price</source>
        <translation>Preis der Position</translation>
    </message>
    <message>
        <source>As the file suggests</source>
        <translation>Wie die Datei nahelegt</translation>
    </message>
</context>
<context>
    <name>rr::ScenarioChooser</name>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Copy this scenario…</source>
        <translation>Dieses Szenario kopieren…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Copy the scenario</source>
        <translation>Szenario kopieren</translation>
    </message>
    <message>
        <source>Add a scenario</source>
        <translation>Szenario hinzufügen</translation>
    </message>
    <message>
        <source>Name of the new scenario</source>
        <translation>Name des neuen Szenarios</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add an empty scenario…</source>
        <translation>Leeres Szenario &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Copy this scenario…</source>
        <translation>Dieses Szenario &amp;kopieren…</translation>
    </message>
    <message>
        <source>&amp;Rename this scenario…</source>
        <translation>Dieses Szenario &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Rename the scenario</source>
        <translation>Szenario umbenennen</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Delete this scenario</source>
        <translation>Dieses Szenario &amp;löschen</translation>
    </message>
    <message>
        <source>Delete the scenario</source>
        <translation>Szenario löschen</translation>
    </message>
    <message>
        <source>&amp;Next scenario</source>
        <translation>&amp;Nächstes Szenario</translation>
    </message>
    <message>
        <source>&amp;Previous scenario</source>
        <translation>&amp;Vorheriges Szenario</translation>
    </message>
    <message>
        <source>&amp;Site and assumptions…</source>
        <translation>&amp;Standort und Annahmen…</translation>
    </message>
    <message>
        <source>C&amp;urrency and rates…</source>
        <translation>&amp;Währung und Kurse…</translation>
    </message>
    <message>
        <source>Rename the pro&amp;ject…</source>
        <translation>&amp;Projekt umbenennen…</translation>
    </message>
    <message>
        <source>Rename the project</source>
        <translation>Projekt umbenennen</translation>
    </message>
    <message>
        <source>The title of its reports</source>
        <translation>Der Titel seiner Berichte</translation>
    </message>
</context>
<context>
    <name>rr::ScorecardView</name>
    <message>
        <source>%1
%2
Click to make it the scenario that the other pages show.</source>
        <translation>%1
%2
Ein Klick macht es zum Szenario der anderen Seiten.</translation>
    </message>
    <message>
        <source>Scenarios side by side</source>
        <translation>Szenarien nebeneinander</translation>
    </message>
    <message>
        <source>Enter shows where a figure comes from.</source>
        <translation>Eingabe zeigt, woher eine Kennzahl kommt.</translation>
    </message>
</context>
<context>
    <name>rr::SearchList</name>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer or shorter words.</source>
        <translation>Keine Treffer. Versuchen Sie weniger oder kürzere Wörter.</translation>
    </message>
</context>
<context>
    <name>rr::ShapeDialog</name>
    <message>
        <source>Type in a model’s shape</source>
        <translation>Form eines Modells eingeben</translation>
    </message>
    <message>
        <source>My model</source>
        <translation>Mein Modell</translation>
    </message>
    <message>
        <source>A plain transformer. Latent attention, sliding windows and shared experts need a config.json.</source>
        <translation>Ein einfacher Transformer. Latente Attention, gleitende Fenster und gemeinsame Experten brauchen eine config.json.</translation>
    </message>
    <message>
        <source>Use this shape</source>
        <translation>Diese Form verwenden</translation>
    </message>
</context>
<context>
    <name>rr::SitePanel</name>
    <message>
        <source>The site</source>
        <translation>Der Standort</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrisch</translation>
    </message>
    <message>
        <source>US units</source>
        <translation>US-Maße</translation>
    </message>
    <message>
        <source>For lengths, weights, flows and temperatures, on every page and in the PDF.</source>
        <translation>Für Längen, Gewichte, Durchflüsse und Temperaturen, auf jeder Seite und im PDF.</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>the topic</comment>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Kühlung</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>This scenario only; clear it to follow the project.</source>
        <translation>Nur dieses Szenario; leeren, um dem Projekt zu folgen.</translation>
    </message>
    <message>
        <source>Set the feeds’ redundancy</source>
        <translation>Redundanz der Einspeisungen ändern</translation>
    </message>
</context>
<context>
    <name>rr::SizePage</name>
    <message>
        <source>Size</source>
        <comment>the page</comment>
        <translation>Auslegung</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>The workload whose speed is plotted. Each of the others gets hardware that just meets its own target.</source>
        <translation>Der Workload, dessen Tempo dargestellt wird. Jeder andere erhält Hardware, die sein Ziel gerade erreicht.</translation>
    </message>
    <message>
        <source>Cost against speed</source>
        <translation>Kosten und Tempo</translation>
    </message>
    <message>
        <source>Near the need</source>
        <translation>Nahe am Bedarf</translation>
    </message>
    <message>
        <source>The designs that just meet the need, among which the choice is made.</source>
        <translation>Die Entwürfe, die den Bedarf gerade decken und unter denen gewählt wird.</translation>
    </message>
    <message>
        <source>Whole front</source>
        <translation>Alle Größen</translation>
    </message>
    <message>
        <source>The cheapest design for every speed, up to the largest that the limits allow.</source>
        <translation>Der günstigste Entwurf für jedes Tempo, bis zum größten, den die Grenzen erlauben.</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Fortschritt der Suche</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Add as a scenario</source>
        <translation>Als Szenario übernehmen</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>Every system, and what rules it out</source>
        <translation>Alle Systeme, mit Gründen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message numerus="yes">
        <source>Searching: %n design(s) racked, wired and costed</source>
        <translation>
            <numerusform>Suche: %n Entwurf eingebaut, verkabelt und kalkuliert</numerusform>
            <numerusform>Suche: %n Entwürfe eingebaut, verkabelt und kalkuliert</numerusform>
        </translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde angehalten.</translation>
    </message>
    <message>
        <source>Fewer remarks</source>
        <translation>Weniger Hinweise</translation>
    </message>
    <message numerus="yes">
        <source>%n more remark(s)</source>
        <translation>
            <numerusform>%n weiterer Hinweis</numerusform>
            <numerusform>%n weitere Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one of these would let a cluster be bought:</source>
        <translation>Mit jeder dieser Änderungen ließe sich ein Cluster kaufen:</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>the command</comment>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Relax a limit</source>
        <translation>Grenze lockern</translation>
    </message>
    <message>
        <source>%1. That admits %2.</source>
        <translation>%1. Das erlaubt %2.</translation>
    </message>
    <message>
        <source>Add a proposed design</source>
        <translation>Vorgeschlagenen Entwurf hinzufügen</translation>
    </message>
    <message>
        <source>“%1” is now a scenario, racked and wired. The Plan page shows it.</source>
        <translation>„%1“ ist jetzt ein Szenario, eingebaut und verkabelt. Die Seite Plan zeigt es.</translation>
    </message>
</context>
<context>
    <name>rr::StartPage</name>
    <message>
        <source>Back to the project</source>
        <translation>Zurück zum Projekt</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Which offer runs your workload, fits your room and costs least?</source>
        <translation>Welches Angebot schafft Ihren Workload, passt in Ihren Raum und kostet am wenigsten?</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Opens the manual, which needs no network. F1 does so on every page.</source>
        <translation>Öffnet das englische Handbuch, das offline funktioniert. F1 tut das auf jeder Seite.</translation>
    </message>
    <message>
        <source>Compare quotes…</source>
        <translation>Angebote vergleichen…</translation>
    </message>
    <message>
        <source>Choose the vendors’ Excel, CSV or PDF files as they came, or drop them here.</source>
        <translation>Excel-, CSV- oder PDF-Dateien der Anbieter unverändert auswählen oder hierher ziehen.</translation>
    </message>
    <message>
        <source>New plan…</source>
        <translation>Neuer Plan…</translation>
    </message>
    <message>
        <source>Name a system or a workload, and get a cluster that is racked, wired and priced.</source>
        <translation>System oder Workload nennen und einen Cluster mit Racks, Kabeln und Preisen erhalten.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Go on with a .rackplan file of your own or from a colleague.</source>
        <translation>Mit einer eigenen oder erhaltenen .rackplan-Datei weiterarbeiten.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Not found in %1</source>
        <translation>Nicht gefunden in %1</translation>
    </message>
    <message>
        <source>Projects that you save or open will be listed here.</source>
        <translation>Hier erscheinen die Projekte, die Sie speichern oder öffnen.</translation>
    </message>
</context>
<context>
    <name>rr::Text</name>
    <message>
        <source>Fits the speed formulas’ constants to measured runs, and prints the error.</source>
        <translation>Passt die Konstanten der Tempoformeln an gemessene Läufe an und gibt den Fehler aus.</translation>
    </message>
    <message>
        <source>Writes the constants, for “train --constants” or “serve --constants”.</source>
        <translation>Schreibt die Konstanten für „train --constants“ oder „serve --constants“.</translation>
    </message>
    <message>
        <source>A file that “calibrate -o” wrote.</source>
        <translation>Eine Datei, die „calibrate -o“ geschrieben hat.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Eines von %1.</translation>
    </message>
    <message>
        <source>0 or 1.</source>
        <translation>0 oder 1.</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>Vorgabe: %1.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>--%1 applies to one case, not to --runs.</source>
        <translation>--%1 gilt für einen einzelnen Fall, nicht für --runs.</translation>
    </message>
    <message>
        <source>%1 on %2 × %3</source>
        <translation>%1 auf %2 × %3</translation>
    </message>
    <message>
        <source>Price of an accelerator</source>
        <translation>Preis eines Beschleunigers</translation>
    </message>
    <message>
        <source>Layouts evaluated</source>
        <translation>Geprüfte Aufteilungen</translation>
    </message>
    <message>
        <source>Predicts each row of a table whose columns are the flags below, with underscores. Flags fill its empty cells.</source>
        <translation>Berechnet jede Zeile einer Tabelle, deren Spalten die folgenden Optionen sind, mit Unterstrichen. Optionen füllen ihre leeren Zellen.</translation>
    </message>
    <message>
        <source>Ranks the layouts that the flags leave open.</source>
        <translation>Ordnet die Aufteilungen, die die Optionen offenlassen.</translation>
    </message>
    <message>
        <source>Ranks the catalog’s systems for this workload by speed, cost or energy.</source>
        <translation>Ordnet die Systeme des Katalogs für diesen Workload nach speed, cost oder energy.</translation>
    </message>
    <message>
        <source>US dollars for an accelerator-hour; adds the cost of the work.</source>
        <translation>US-Dollar je Beschleunigerstunde; ergänzt die Kosten der Arbeit.</translation>
    </message>
    <message>
        <source>Prints one figure’s derivation, such as that of memory.required.</source>
        <translation>Gibt die Herleitung einer Kennzahl aus, etwa die von memory.required.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Bauteile</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Indicative price</source>
        <translation>Richtpreis</translation>
    </message>
    <message>
        <source>Dated</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Haupt</translation>
    </message>
    <message>
        <source>%1 ports at %2</source>
        <translation>Ports (%1) mit %2</translation>
    </message>
    <message>
        <source>--field takes KEY=VALUE, not “%1”. The keys of a %2 are %3.</source>
        <translation>--field erwartet KEY=VALUE, nicht „%1“. Die Schlüssel für %2 sind %3.</translation>
    </message>
    <message>
        <source>As a %1, %2 needs what its file does not say: add %3.</source>
        <translation>Als %1 braucht %2 Angaben, die in der Datei fehlen: Ergänzen Sie %3.</translation>
    </message>
    <message>
        <source>--field describes one device type, but there are %1.</source>
        <translation>--field beschreibt einen Gerätetyp, es sind aber %1.</translation>
    </message>
    <message>
        <source>%1 is taken for a %2; --kind says otherwise.</source>
        <translation>%1 wird als %2 behandelt; mit --kind lässt sich das ändern.</translation>
    </message>
    <message>
        <source>The power of %1 is unknown. %2 Give the datasheet’s with --field max_w=….</source>
        <translation>Die Leistung von %1 ist unbekannt. %2 Geben Sie den Wert des Datenblatts mit --field max_w=… an.</translation>
    </message>
    <message>
        <source>Added to your parts</source>
        <translation>Zu Ihren Bauteilen hinzugefügt</translation>
    </message>
    <message>
        <source>--kind, --field and --replace go with --import.</source>
        <translation>--kind, --field und --replace gehören zu --import.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>“%1” is neither a part’s id nor one of %2, model.</source>
        <translation>„%1“ ist weder die ID eines Bauteils noch eines von %2, model.</translation>
    </message>
    <message>
        <source>Lists parts, all or of one kind, gives one part’s values with their sources, or imports parts.</source>
        <translation>Listet Bauteile auf, alle oder die einer Art, zeigt die Werte eines Bauteils mit Quellen oder importiert Bauteile.</translation>
    </message>
    <message>
        <source>Adds the device types of NetBox YAML files to your own parts.</source>
        <translation>Fügt die Gerätetypen aus NetBox-YAML-Dateien Ihren eigenen Bauteilen hinzu.</translation>
    </message>
    <message>
        <source>What they are: server, cpu-node, switch, storage, pdu, power-shelf or cdu.</source>
        <translation>Was sie sind: server, cpu-node, switch, storage, pdu, power-shelf oder cdu.</translation>
    </message>
    <message>
        <source>What the file does not say, such as max_w=10200; may be repeated.</source>
        <translation>Was in der Datei fehlt, etwa max_w=10200; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Overwrites parts that were imported before.</source>
        <translation>Überschreibt früher importierte Bauteile.</translation>
    </message>
    <message>
        <source>Sets an assumption; may be repeated. The keys: %1, fx.EUR.</source>
        <translation>Setzt eine Annahme; mehrfach möglich. Die Schlüssel: %1, fx.EUR.</translation>
    </message>
    <message>
        <source>The scenario; the first by default.</source>
        <translation>Das Szenario; ohne Angabe das erste.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not “%1”.</source>
        <translation>--set erwartet KEY=VALUE, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 needs a value; “default” takes back the project’s.</source>
        <translation>%1 braucht einen Wert; „default“ ersetzt den des Projekts durch die Vorgabe.</translation>
    </message>
    <message>
        <source>%1 “rackreckon-cli repair” saves what can be read as a copy.</source>
        <translation>%1 „rackreckon-cli repair“ speichert das Lesbare als Kopie.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>There is no workload “%1”. The project has %2.</source>
        <translation>Es gibt keinen Workload „%1“. Das Projekt hat: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>There is no figure “%1”. The keys are %2.</source>
        <translation>Es gibt keine Kennzahl „%1“. Die Schlüssel sind %2.</translation>
    </message>
    <message>
        <source>Give --diff twice, each time with a scenario’s name.</source>
        <translation>Geben Sie --diff zweimal an, jeweils mit dem Namen eines Szenarios.</translation>
    </message>
    <message>
        <source>Ranks by work, tco, cash or hour. By default: work, or tco with no workload.</source>
        <translation>Ordnet nach work, tco, cash oder hour. Vorgabe: work, ohne Workload tco.</translation>
    </message>
    <message>
        <source>The workload whose cost is compared; the first by default.</source>
        <translation>Der Workload, dessen Kosten verglichen werden; ohne Angabe der erste.</translation>
    </message>
    <message>
        <source>There is no workload “%1”. The project has: %2.</source>
        <translation>Es gibt keinen Workload „%1“. Das Projekt hat: %2.</translation>
    </message>
    <message>
        <source>Ranks a project’s scenarios, and says who wins and why.</source>
        <translation>Ordnet die Szenarien eines Projekts und sagt, welches warum gewinnt.</translation>
    </message>
    <message>
        <source>Given twice, adds what differs between two scenarios.</source>
        <translation>Ergänzt, zweimal angegeben, die Unterschiede zweier Szenarien.</translation>
    </message>
    <message>
        <source>Adds what moves the lead.</source>
        <translation>Ergänzt, was den Vorsprung verändert.</translation>
    </message>
    <message>
        <source>Adds each scenario’s spread and chance of being cheapest, from this many samples.</source>
        <translation>Ergänzt aus so vielen Stichproben je Szenario die Streuung und die Chance, am günstigsten zu sein.</translation>
    </message>
    <message>
        <source>Starts the samples; 1 by default.</source>
        <translation>Startwert der Stichproben; Vorgabe 1.</translation>
    </message>
    <message>
        <source>Exits with status 1 if no scenario is feasible.</source>
        <translation>Endet mit Status 1, wenn kein Szenario machbar ist.</translation>
    </message>
    <message>
        <source>--month needs a month from 1 to %1.</source>
        <translation>--month braucht einen Monat von 1 bis %1.</translation>
    </message>
    <message>
        <source>Prints a project’s figures and findings.</source>
        <translation>Gibt die Kennzahlen und Befunde eines Projekts aus.</translation>
    </message>
    <message>
        <source>Describes what is in service in one month. The costs stay those of the whole plan.</source>
        <translation>Beschreibt, was in einem Monat in Betrieb ist. Die Kosten bleiben die des ganzen Plans.</translation>
    </message>
    <message>
        <source>Prints one figure’s derivation, such as that of cost.tco.</source>
        <translation>Gibt die Herleitung einer Kennzahl aus, etwa die von cost.tco.</translation>
    </message>
    <message>
        <source>Exits with status 1 if an error finding is not waived.</source>
        <translation>Endet mit Status 1, wenn ein Fehler nicht hingenommen ist.</translation>
    </message>
    <message>
        <source>Adds racks, bill of materials, cash flow and assumptions to the text; JSON and CSV always have them.</source>
        <translation>Ergänzt den Text um Racks, Stückliste, Zahlungsverlauf und Annahmen; JSON und CSV enthalten sie immer.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>To fill in</source>
        <translation>Auszufüllen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Geschrieben: %1</translation>
    </message>
    <message>
        <source>To fill in, marked %1:</source>
        <translation>Auszufüllen, markiert mit %1:</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%1 in %2: %3</translation>
    </message>
    <message>
        <source>Notes:</source>
        <translation>Anmerkungen:</translation>
    </message>
    <message>
        <source>Name the format with --as slurm, nccl, kubernetes, monitoring, netbox or cables.</source>
        <translation>Nennen Sie das Format mit --as slurm, nccl, kubernetes, monitoring, netbox oder cables.</translation>
    </message>
    <message>
        <source>Name the folder to write into with -o DIR.</source>
        <translation>Nennen Sie den Zielordner mit -o DIR.</translation>
    </message>
    <message>
        <source>Writes files for those who build the cluster.</source>
        <translation>Schreibt Dateien für alle, die den Cluster aufbauen.</translation>
    </message>
    <message>
        <source>slurm, nccl, kubernetes, monitoring, netbox or cables.</source>
        <translation>slurm, nccl, kubernetes, monitoring, netbox oder cables.</translation>
    </message>
    <message>
        <source>The folder; it is made if need be.</source>
        <translation>Der Ordner; er wird bei Bedarf angelegt.</translation>
    </message>
    <message>
        <source>Where the plan has phases, the one with this month; by default the first with racks.</source>
        <translation>Bei einem Plan mit Phasen die mit diesem Monat; ohne Angabe die erste mit Racks.</translation>
    </message>
    <message>
        <source>Give --nodes and --switch, such as --nodes 32 --switch qm9700. “rackreckon-cli catalog switches” lists the switches.</source>
        <translation>Geben Sie --nodes und --switch an, etwa --nodes 32 --switch qm9700. „rackreckon-cli catalog switches“ listet die Switches auf.</translation>
    </message>
    <message>
        <source>Unknown switch: %1</source>
        <translation>Unbekannter Switch: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) with %1 adapters each, on %2 links</source>
        <translation>
            <numerusform>%n Knoten mit %1 Adaptern, an Links mit %2</numerusform>
            <numerusform>%n Knoten mit je %1 Adaptern, an Links mit %2</numerusform>
        </translation>
    </message>
    <message>
        <source>A fat tree of %1</source>
        <translation>Ein Fat Tree aus %1</translation>
    </message>
    <message>
        <source>Designs a fat tree and counts its switches and links.</source>
        <translation>Entwirft einen Fat Tree und zählt seine Switches und Links.</translation>
    </message>
    <message>
        <source>How many servers, or trays of rack-scale systems.</source>
        <translation>Anzahl der Server oder der Trays von Rack-Scale-Systemen.</translation>
    </message>
    <message>
        <source>Adapters in a node; 8 by default.</source>
        <translation>Adapter je Knoten; Vorgabe 8.</translation>
    </message>
    <message>
        <source>A switch from the catalog, such as qm9700.</source>
        <translation>Ein Switch aus dem Katalog, etwa qm9700.</translation>
    </message>
    <message>
        <source>A leaf’s rate from nodes over its rate to spines; 1 by default.</source>
        <translation>Die Rate eines Leafs von den Knoten, geteilt durch die zu den Spines; Vorgabe 1.</translation>
    </message>
    <message>
        <source>Separate fabrics, each with one link from every adapter; 1 by default.</source>
        <translation>Getrennte Fabrics mit je einem Link von jedem Adapter; Vorgabe 1.</translation>
    </message>
    <message>
        <source>The rate of every link; by default that of the switch’s ports.</source>
        <translation>Die Rate jedes Links; ohne Angabe die der Switch-Ports.</translation>
    </message>
    <message>
        <source>Wires all of a node’s adapters to one leaf, rather than one to each rail’s.</source>
        <translation>Verbindet alle Adapter eines Knotens mit einem Leaf statt je einen mit dem Leaf jeder Rail.</translation>
    </message>
    <message>
        <source>Usage: rackreckon-cli COMMAND [options]
Plans AI clusters and reports on them, without a window.

Commands:
</source>
        <translation>Aufruf: rackreckon-cli BEFEHL [Optionen]
Plant KI-Cluster und berichtet über sie, ohne Fenster.

Befehle:
</translation>
    </message>
    <message>
        <source>
“rackreckon-cli COMMAND --help” gives a command’s options.
Exit status: 0 done, 1 --strict met an error finding, 2 bad input.
</source>
        <translation>
„rackreckon-cli BEFEHL --help“ nennt die Optionen eines Befehls.
Rückgabewert: 0 erledigt, 1 --strict traf auf einen Fehler, 2 ungültige Eingabe.
</translation>
    </message>
    <message>
        <source>text, json or csv; text by default.</source>
        <translation>text, json oder csv; Vorgabe text.</translation>
    </message>
    <message>
        <source>Of text and PDFs: %1. By default the window’s setting, or the system’s.</source>
        <translation>Für Text und PDFs: %1. Ohne Angabe die Einstellung des Fensters oder des Systems.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Usage: rackreckon-cli %1 %2</source>
        <translation>Aufruf: rackreckon-cli %1 %2</translation>
    </message>
    <message>
        <source>An argument is missing.
%1</source>
        <translation>Ein Argument fehlt.
%1</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.
%2</source>
        <translation>„%1“ ist ein Argument zu viel.
%2</translation>
    </message>
    <message>
        <source>--language takes one of %1, not “%2”.</source>
        <translation>--language erwartet eines von %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe ließ sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Name a command.
%1</source>
        <translation>Nennen Sie einen Befehl.
%1</translation>
    </message>
    <message>
        <source>There is no command “%1”.
%2</source>
        <translation>Es gibt keinen Befehl „%1“.
%2</translation>
    </message>
    <message>
        <source>Describes a built-in model or a Hugging Face config.json.</source>
        <translation>Beschreibt ein mitgeliefertes Modell oder eine config.json von Hugging Face.</translation>
    </message>
    <message>
        <source>Give --system and --nodes, such as --system dgx-h100 --nodes 32. “rackreckon-cli catalog systems” lists the systems.</source>
        <translation>Geben Sie --system und --nodes an, etwa --system dgx-h100 --nodes 32. „rackreckon-cli catalog systems“ listet die Systeme auf.</translation>
    </message>
    <message>
        <source>--example does not go with --%1.</source>
        <translation>--example passt nicht zu --%1.</translation>
    </message>
    <message>
        <source>Writes a racked, powered, networked plan with a training workload.</source>
        <translation>Schreibt einen Plan mit Racks, Strom, Netz und einem Trainings-Workload.</translation>
    </message>
    <message>
        <source>A server or rack-scale system from the catalog, such as dgx-h100.</source>
        <translation>Ein Server oder Rack-Scale-System aus dem Katalog, etwa dgx-h100.</translation>
    </message>
    <message>
        <source>How many servers, or how many whole rack-scale systems.</source>
        <translation>Anzahl der Server oder der ganzen Rack-Scale-Systeme.</translation>
    </message>
    <message>
        <source>The compute fabric’s switch; by default the one that suits the adapters.</source>
        <translation>Der Switch der Compute-Fabric; ohne Angabe der zu den Adaptern passende.</translation>
    </message>
    <message>
        <source>Of the compute fabric; 1 by default.</source>
        <translation>Der Compute-Fabric; Vorgabe 1.</translation>
    </message>
    <message>
        <source>The most that a rack may draw; by default 41 in air and 100 in liquid.</source>
        <translation>Die höchste Leistung je Rack; Vorgabe 41 bei Luft- und 100 bei Flüssigkühlung.</translation>
    </message>
    <message>
        <source>A built-in model or the path of a config.json; %1 by default.</source>
        <translation>Ein mitgeliefertes Modell oder der Pfad einer config.json; Vorgabe %1.</translation>
    </message>
    <message>
        <source>The project’s title.</source>
        <translation>Der Titel des Projekts.</translation>
    </message>
    <message>
        <source>Writes an example instead: %1.</source>
        <translation>Schreibt stattdessen ein Beispiel: %1.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>„%1“ kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>“%1” is an input of this command. Name another file to write.</source>
        <translation>„%1“ ist eine Eingabe dieses Befehls. Nennen Sie eine andere Zieldatei.</translation>
    </message>
    <message>
        <source>“%1” is a project. Name another file to write.</source>
        <translation>„%1“ ist ein Projekt. Nennen Sie eine andere Zieldatei.</translation>
    </message>
    <message>
        <source>“%1” exists and is not a project that this version reads, so it is left as it is.</source>
        <translation>„%1“ existiert und ist kein Projekt, das diese Version liest; die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Replaced %1</source>
        <translation>Ersetzt: %1</translation>
    </message>
    <message>
        <source>Replaced %1. The earlier project is kept as %2</source>
        <translation>%1 wurde ersetzt. Das frühere Projekt liegt in %2</translation>
    </message>
    <message>
        <source>--%1 takes NUMBER=ROLE or FIRST-LAST=ROLE, not “%2”.</source>
        <translation>--%1 erwartet NUMBER=ROLE oder FIRST-LAST=ROLE, nicht „%2“.</translation>
    </message>
    <message>
        <source>--fact takes KEY=VALUE, not “%1”. The keys: %2.</source>
        <translation>--fact erwartet KEY=VALUE, nicht „%1“. Die Schlüssel: %2.</translation>
    </message>
    <message>
        <source>The table has no column %1.</source>
        <translation>Die Tabelle hat keine Spalte %1.</translation>
    </message>
    <message>
        <source>The file has no row %1.</source>
        <translation>Die Datei hat keine Zeile %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be read without asking. Nothing was imported.</source>
        <translation>„%1“ lässt sich nicht ohne Rückfrage lesen. Nichts wurde importiert.</translation>
    </message>
    <message>
        <source>- %1
  Answer with %2</source>
        <translation>- %1
  Antworten Sie mit %2</translation>
    </message>
    <message>
        <source>Sum of the lines, before tax</source>
        <translation>Summe der Positionen, netto</translation>
    </message>
    <message>
        <source>Sum of the lines for a month, before tax</source>
        <translation>Summe der Positionen pro Monat, netto</translation>
    </message>
    <message>
        <source>Sum of the lines for a year, before tax</source>
        <translation>Summe der Positionen pro Jahr, netto</translation>
    </message>
    <message>
        <source>Counted lines</source>
        <translation>Gezählte Positionen</translation>
    </message>
    <message>
        <source>Printed total, before tax</source>
        <translation>Ausgewiesene Summe, netto</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Paid once</source>
        <translation>Einmalig</translation>
    </message>
    <message>
        <source>Paid every month</source>
        <translation>Monatlich</translation>
    </message>
    <message>
        <source>Paid every year</source>
        <translation>Jährlich</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Eckdaten</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Angabe</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Valid until</source>
        <translation>Gültig bis</translation>
    </message>
    <message>
        <source>Lead time in weeks</source>
        <translation>Lieferzeit in Wochen</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Lieferung</translation>
    </message>
    <message>
        <source>Support in months</source>
        <translation>Support in Monaten</translation>
    </message>
    <message>
        <source>Commitment in months</source>
        <translation>Bindung in Monaten</translation>
    </message>
    <message>
        <source>Rows as read</source>
        <translation>Gelesene Zeilen</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Part number</source>
        <translation>Artikelnummer</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Revised “%1” in %2</source>
        <translation>„%1“ in %2 aktualisiert</translation>
    </message>
    <message>
        <source>Added “%1” to %2</source>
        <translation>„%1“ zu %2 hinzugefügt</translation>
    </message>
    <message>
        <source>--%1 goes with --into.</source>
        <translation>--%1 gehört zu --into.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Reads a vendor’s quote, and adds it to a project as a racked scenario.</source>
        <translation>Liest das Angebot eines Anbieters und fügt es einem Projekt als bestücktes Szenario hinzu.</translation>
    </message>
    <message>
        <source>The project to add it to, which is created if need be.</source>
        <translation>Das Zielprojekt; es wird bei Bedarf angelegt.</translation>
    </message>
    <message>
        <source>The scenario’s name; the vendor’s by default. A scenario of that name that holds a quote is revised.</source>
        <translation>Der Name des Szenarios; ohne Angabe der des Anbieters. Ein gleichnamiges Szenario mit Angebot erhält die neue Fassung.</translation>
    </message>
    <message>
        <source>Writes the questions for the vendor, as text.</source>
        <translation>Schreibt die Fragen an den Anbieter als Text.</translation>
    </message>
    <message>
        <source>The sheet that holds the lines, or * for all.</source>
        <translation>Das Blatt mit den Positionen, oder * für alle.</translation>
    </message>
    <message>
        <source>comma, semicolon, tab, bar or spaces.</source>
        <translation>comma, semicolon, tab, bar oder spaces.</translation>
    </message>
    <message>
        <source>The decimal mark: point or comma.</source>
        <translation>Das Dezimalzeichen: point oder comma.</translation>
    </message>
    <message>
        <source>The quote’s currency, such as EUR.</source>
        <translation>Die Währung des Angebots, etwa EUR.</translation>
    </message>
    <message>
        <source>day-first or month-first.</source>
        <translation>day-first oder month-first.</translation>
    </message>
    <message>
        <source>How often amounts are paid where the file does not say: %1.</source>
        <translation>Wie oft gezahlt wird, wenn die Datei es nicht sagt: %1.</translation>
    </message>
    <message>
        <source>What a row or a range of rows does; may be repeated. The roles: %1.</source>
        <translation>Wozu eine Zeile oder ein Zeilenbereich dient; mehrfach möglich. Die Rollen: %1.</translation>
    </message>
    <message>
        <source>Corrects a fact; may be repeated. The keys: %1.</source>
        <translation>Korrigiert eine Angabe; mehrfach möglich. Die Schlüssel: %1.</translation>
    </message>
    <message>
        <source>A profile needs --day.</source>
        <translation>Ein Profil braucht --day.</translation>
    </message>
    <message>
        <source>%1 “rackreckon-cli prices” lists them.</source>
        <translation>%1 „rackreckon-cli prices“ listet sie auf.</translation>
    </message>
    <message>
        <source>“%1” is not the price of an accelerator.</source>
        <translation>„%1“ ist nicht der Preis eines Beschleunigers.</translation>
    </message>
    <message>
        <source>Neither a profile nor the scenario says how many to rent. Give --accelerators.</source>
        <translation>Weder ein Profil noch das Szenario sagt, wie viele zu mieten sind. Geben Sie --accelerators an.</translation>
    </message>
    <message>
        <source>Give --add-scenario or --rent-peaks, not both.</source>
        <translation>Geben Sie --add-scenario oder --rent-peaks an, nicht beides.</translation>
    </message>
    <message>
        <source>--%1 needs --add-scenario.</source>
        <translation>--%1 braucht --add-scenario.</translation>
    </message>
    <message>
        <source>The price list has no price for %1.</source>
        <translation>Die Preisliste hat keinen Preis für %1.</translation>
    </message>
    <message>
        <source>Leaves utilization and average power as they are, instead of setting them from the demand.</source>
        <translation>Lässt Auslastung und mittlere Leistung unverändert, statt sie aus dem Bedarf abzuleiten.</translation>
    </message>
    <message>
        <source>Adds an autoscaled rental for the demand that exceeds the scenario.</source>
        <translation>Ergänzt eine automatisch skalierte Miete für den Bedarf, der das Szenario übersteigt.</translation>
    </message>
    <message>
        <source>Adds a scenario that rents at a price of the list, and reports on that.</source>
        <translation>Ergänzt ein Szenario, das zu einem Preis der Liste mietet, und berichtet darüber.</translation>
    </message>
    <message>
        <source>How many it rents; enough for the demand by default.</source>
        <translation>Wie viele es mietet; ohne Angabe genug für den Bedarf.</translation>
    </message>
    <message>
        <source>It holds on-demand or spot capacity in every hour, instead of autoscaling.</source>
        <translation>Es hält On-Demand- oder Spot-Kapazität zu jeder Stunde, statt automatisch zu skalieren.</translation>
    </message>
    <message>
        <source>Its name.</source>
        <translation>Sein Name.</translation>
    </message>
    <message>
        <source>Saves the profile and what was added in the project. --set is never saved.</source>
        <translation>Speichert das Profil und das Ergänzte im Projekt. --set wird nie gespeichert.</translation>
    </message>
    <message>
        <source>Prints one figure’s derivation, such as that of mix.tco.</source>
        <translation>Gibt die Herleitung einer Kennzahl aus, etwa die von mix.tco.</translation>
    </message>
    <message>
        <source>Sets owning against renting, and finds the cheapest mix.</source>
        <translation>Stellt Kauf und Miete gegenüber und findet den günstigsten Mix.</translation>
    </message>
    <message>
        <source>Lists dated cloud prices.</source>
        <translation>Listet datierte Cloud-Preise auf.</translation>
    </message>
    <message>
        <source>Name the file to write with -o FILE.</source>
        <translation>Nennen Sie die Zieldatei mit -o FILE.</translation>
    </message>
    <message>
        <source>nothing was dropped</source>
        <translation>nichts wurde verworfen</translation>
    </message>
    <message>
        <source>Copies what can be read of a damaged project, and lists what was dropped.</source>
        <translation>Kopiert, was sich aus einem beschädigten Projekt lesen lässt, und listet das Verworfene auf.</translation>
    </message>
    <message>
        <source>The copy; it must not exist yet.</source>
        <translation>Die Kopie; sie darf noch nicht existieren.</translation>
    </message>
    <message>
        <source>A frozen decision cannot be changed, so --frozen takes no --%1.</source>
        <translation>Eine festgeschriebene Entscheidung ist unveränderlich, daher passt --%1 nicht zu --frozen.</translation>
    </message>
    <message>
        <source>A decision report takes --recommend, and the other kinds take --scenario.</source>
        <translation>Zum Entscheidungsbericht gehört --recommend, zu den anderen Arten --scenario.</translation>
    </message>
    <message>
        <source>Writes a report as PDF, CSV, XLSX or JSON.</source>
        <translation>Schreibt einen Bericht als PDF, CSV, XLSX oder JSON.</translation>
    </message>
    <message>
        <source>The file; it ends in .pdf, .csv, .xlsx or .json.</source>
        <translation>Die Datei; sie endet auf .pdf, .csv, .xlsx oder .json.</translation>
    </message>
    <message>
        <source>decision, plan, racks or request. By default a PDF of several scenarios is a decision, and anything else a plan.</source>
        <translation>decision, plan, racks oder request. Ohne Angabe ist ein PDF mehrerer Szenarien decision, alles andere plan.</translation>
    </message>
    <message>
        <source>The scenario that a decision report recommends; the best-ranked by default.</source>
        <translation>Das Szenario, das ein Entscheidungsbericht empfiehlt; ohne Angabe das bestplatzierte.</translation>
    </message>
    <message>
        <source>Prints this frozen decision as it was.</source>
        <translation>Gibt diese festgeschriebene Entscheidung unverändert aus.</translation>
    </message>
    <message>
        <source>Only these sections of a PDF, with commas between: %1.</source>
        <translation>Nur diese Abschnitte eines PDFs, durch Kommas getrennt: %1.</translation>
    </message>
    <message>
        <source>a4 or letter; a4 by default.</source>
        <translation>a4 oder letter; Vorgabe a4.</translation>
    </message>
    <message>
        <source>In place of the project’s name.</source>
        <translation>Anstelle des Projektnamens.</translation>
    </message>
    <message>
        <source>Named under the title.</source>
        <translation>Steht unter dem Titel.</translation>
    </message>
    <message>
        <source>A picture for the first page.</source>
        <translation>Ein Bild für die erste Seite.</translation>
    </message>
    <message>
        <source>Printed after the contents of a decision or plan report.</source>
        <translation>Steht nach dem Inhaltsverzeichnis eines Entscheidungs- oder Planberichts.</translation>
    </message>
    <message>
        <source>Predicts the memory, throughput and latency of serving a model.</source>
        <translation>Berechnet Speicher, Durchsatz und Latenz der Inferenz eines Modells.</translation>
    </message>
    <message>
        <source>--%1 does not apply to “%2”.</source>
        <translation>--%1 gilt nicht für „%2“.</translation>
    </message>
    <message>
        <source>No design is feasible, so nothing was written.</source>
        <translation>Kein Entwurf ist machbar, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>--pick needs -o FILE to write the design to.</source>
        <translation>--pick braucht -o FILE als Ziel für den Entwurf.</translation>
    </message>
    <message>
        <source>-o writes a project of one design, so it must not name the project that is read.</source>
        <translation>-o schreibt ein Projekt mit einem Entwurf und darf daher nicht das gelesene Projekt nennen.</translation>
    </message>
    <message>
        <source>The workload whose speed is ranked and that the flags set; the first by default.</source>
        <translation>Der Workload, dessen Tempo zählt und für den die Optionen gelten; ohne Angabe der erste.</translation>
    </message>
    <message>
        <source>Writes a project whose one scenario is the picked design.</source>
        <translation>Schreibt ein Projekt, dessen einziges Szenario der gewählte Entwurf ist.</translation>
    </message>
    <message>
        <source>The design’s rank; 1 by default.</source>
        <translation>Der Rang des Entwurfs; Vorgabe 1.</translation>
    </message>
    <message>
        <source>Exits with 1 if no design is feasible.</source>
        <translation>Endet mit 1, wenn kein Entwurf machbar ist.</translation>
    </message>
    <message>
        <source>Proposes clusters for the workloads, within the site and a budget.</source>
        <translation>Schlägt Cluster für die Workloads vor, passend zu Standort und Budget.</translation>
    </message>
    <message>
        <source>Give --vary KEY=FROM:TO:STEP once.</source>
        <translation>Geben Sie --vary KEY=FROM:TO:STEP genau einmal an.</translation>
    </message>
    <message>
        <source>Prices every scenario at each value of one assumption.</source>
        <translation>Berechnet die Kosten jedes Szenarios für jeden Wert einer Annahme.</translation>
    </message>
    <message>
        <source>The assumption and its values, such as utilization=0.5:1:0.1.</source>
        <translation>Die Annahme und ihre Werte, etwa utilization=0.5:1:0.1.</translation>
    </message>
    <message>
        <source>Varies it in this scenario only.</source>
        <translation>Variiert sie nur in diesem Szenario.</translation>
    </message>
    <message>
        <source>%1 Use --%2.</source>
        <translation>%1 Verwenden Sie --%2.</translation>
    </message>
    <message>
        <source>The scenario has %1 accelerators, and the telemetry shows %2. Say with --accelerators how many its use stands for.</source>
        <translation>Das Szenario hat %1 Beschleuniger, die Telemetrie zeigt %2. Sagen Sie mit --accelerators, für wie viele ihre Auslastung steht.</translation>
    </message>
    <message>
        <source>no count</source>
        <translation>keine Anzahl</translation>
    </message>
    <message>
        <source>--%1 needs --into.</source>
        <translation>--%1 braucht --into.</translation>
    </message>
    <message>
        <source>Saves the demand profile and the measured power in this project.</source>
        <translation>Speichert das Bedarfsprofil und die gemessene Leistung in diesem Projekt.</translation>
    </message>
    <message>
        <source>How many accelerators the measured use stands for.</source>
        <translation>Für wie viele Beschleuniger die gemessene Auslastung steht.</translation>
    </message>
    <message>
        <source>Reads a running cluster’s use and power.</source>
        <translation>Liest Auslastung und Leistung eines laufenden Clusters.</translation>
    </message>
    <message>
        <source>Sets capacity against growing demand: what runs out when, and when to order.</source>
        <translation>Stellt Kapazität und wachsenden Bedarf gegenüber: was wann knapp wird und wann zu bestellen ist.</translation>
    </message>
    <message>
        <source>Whose demand grows; by default the first that states a request rate.</source>
        <translation>Wessen Bedarf wächst; ohne Angabe der erste mit einer Anfragerate.</translation>
    </message>
    <message>
        <source>Predicts the memory and speed of a training job.</source>
        <translation>Berechnet Speicher und Tempo eines Trainingslaufs.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Import quote…</source>
        <translation>Angebot importieren…</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Keyboard and mouse</source>
        <translation>Tastatur und Maus</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Add the part chosen in the catalog</source>
        <translation>Das im Katalog gewählte Bauteil hinzufügen</translation>
    </message>
    <message>
        <source>Enter, or drag it onto a rack</source>
        <translation>Eingabe, oder auf ein Rack ziehen</translation>
    </message>
    <message>
        <source>Add several of it</source>
        <translation>Mehrere davon hinzufügen</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Strg+Eingabe</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Ziehen abbrechen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>Mehrere auswählen</translation>
    </message>
    <message>
        <source>Ctrl+click, or drag over empty space</source>
        <translation>Strg+Klick, oder über freie Fläche ziehen</translation>
    </message>
    <message>
        <source>Move a rack</source>
        <translation>Ein Rack verschieben</translation>
    </message>
    <message>
        <source>Drag its name</source>
        <translation>Am Namen ziehen</translation>
    </message>
    <message>
        <source>Zoom and pan</source>
        <translation>Zoomen und schwenken</translation>
    </message>
    <message>
        <source>Ctrl+wheel; drag with the middle button</source>
        <translation>Strg+Mausrad; mit der mittleren Taste ziehen</translation>
    </message>
    <message>
        <source>Search commands (%1)</source>
        <translation>Befehle suchen (%1)</translation>
    </message>
    <message>
        <source>Type a command, page, figure, assumption or term</source>
        <translation>Befehl, Seite, Kennzahl, Annahme oder Begriff eingeben</translation>
    </message>
    <message>
        <source>Help on this &amp;page</source>
        <translation>Hilfe zu dieser &amp;Seite</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>&amp;Keyboard and mouse</source>
        <translation>&amp;Tastatur und Maus</translation>
    </message>
    <message>
        <source>&amp;About Rackreckon</source>
        <translation>Über &amp;Rackreckon</translation>
    </message>
    <message>
        <source>About Rackreckon</source>
        <translation>Über Rackreckon</translation>
    </message>
    <message>
        <source>Rackreckon %1 plans AI clusters. It works offline, and every figure shows where it comes from.

It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
        <translation>Rackreckon %1 plant KI-Cluster. Es arbeitet offline, und jede Kennzahl zeigt, woher sie kommt.

Es ist freie Software unter der GNU General Public License, Version 3, und kommt ohne Gewährleistung.</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Li&amp;ght</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>The language stays as it is.</source>
        <translation>Die Sprache bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>The language changes at the next start. A restart brings you back to where you are.</source>
        <translation>Die Sprache ändert sich beim nächsten Start. Ein Neustart bringt Sie hierher zurück.</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>Repair a copy</source>
        <translation>Kopie reparieren</translation>
    </message>
    <message>
        <source>Nothing had to be dropped. “%1” itself stays as it is.</source>
        <translation>Nichts musste entfernt werden. „%1“ selbst bleibt unverändert.</translation>
    </message>
    <message>
        <source>The copy differs as listed below, so check its figures before you rely on them. “%1” itself stays as it is.</source>
        <translation>Die Kopie weicht ab wie unten aufgeführt. Prüfen Sie ihre Kennzahlen, bevor Sie sich darauf verlassen. „%1“ selbst bleibt unverändert.</translation>
    </message>
    <message>
        <source>What the repair has changed</source>
        <translation>Was die Reparatur geändert hat</translation>
    </message>
    <message>
        <source>Open the copy</source>
        <translation>Kopie öffnen</translation>
    </message>
    <message>
        <source>Chooses the currency of the totals, and sets exchange rates.</source>
        <translation>Wählt die Währung der Summen und legt Wechselkurse fest.</translation>
    </message>
    <message>
        <source>Nothing for it to act on now</source>
        <translation>Gerade nicht anwendbar</translation>
    </message>
    <message>
        <source>On the page %1</source>
        <translation>Auf der Seite %1</translation>
    </message>
    <message>
        <source>Figure of %1: opens its derivation</source>
        <translation>Kennzahl von %1: öffnet ihre Herleitung</translation>
    </message>
    <message>
        <source>Site and assumptions</source>
        <translation>Standort und Annahmen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln Rack</numerusform>
            <numerusform>%Ln Racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Not saved to a file</source>
        <translation>In keiner Datei gespeichert</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>„%1“ ist keines von: %2.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Announced</source>
        <translation>Angekündigt</translation>
    </message>
    <message>
        <source>Immersion</source>
        <translation>Tauchkühlung</translation>
    </message>
    <message>
        <source>%1 wide</source>
        <translation>%1 breit</translation>
    </message>
    <message>
        <source>On the rear door</source>
        <translation>An der Rücktür</translation>
    </message>
    <message>
        <source>On the floor</source>
        <translation>Auf dem Boden</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>TFLOP/s</source>
        <translation>TFLOP/s</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>TB</translation>
    </message>
    <message>
        <source>USD</source>
        <translation>USD</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>U</source>
        <translation>HE</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Maximum power</source>
        <translation>Maximale Leistung</translation>
    </message>
    <message>
        <source>Power when busy</source>
        <translation>Leistung unter Last</translation>
    </message>
    <message>
        <source>Power when idle</source>
        <translation>Leistung im Leerlauf</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>Hauptspeicher</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>Local NVMe</source>
        <translation>Lokales NVMe</translation>
    </message>
    <message>
        <source>Read rate of the local NVMe</source>
        <translation>Leserate des lokalen NVMe</translation>
    </message>
    <message>
        <source>Share of heat to water</source>
        <translation>Wärmeanteil ins Wasser</translation>
    </message>
    <message>
        <source>Airflow</source>
        <translation>Luftstrom</translation>
    </message>
    <message>
        <source>CFM</source>
        <translation>CFM</translation>
    </message>
    <message>
        <source>Warmest inlet air</source>
        <translation>Wärmste Zuluft</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>Warmest coolant</source>
        <translation>Wärmstes Kühlmittel</translation>
    </message>
    <message>
        <source>Power supplies</source>
        <translation>Netzteile</translation>
    </message>
    <message>
        <source>Rating of a supply</source>
        <translation>Nennleistung je Netzteil</translation>
    </message>
    <message>
        <source>Supplies needed</source>
        <translation>Benötigte Netzteile</translation>
    </message>
    <message>
        <source>Compute trays</source>
        <translation>Compute-Trays</translation>
    </message>
    <message>
        <source>Switch trays</source>
        <translation>Switch-Trays</translation>
    </message>
    <message>
        <source>Power shelves</source>
        <translation>Power-Shelves</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Memory on the label</source>
        <translation>Speicher laut Datenblatt</translation>
    </message>
    <message>
        <source>Memory reported</source>
        <translation>Gemeldeter Speicher</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Speicherbandbreite</translation>
    </message>
    <message>
        <source>FP64 vector rate</source>
        <translation>FP64-Vektorrate</translation>
    </message>
    <message>
        <source>FP64 matrix rate</source>
        <translation>FP64-Matrixrate</translation>
    </message>
    <message>
        <source>FP32 rate</source>
        <translation>FP32-Rate</translation>
    </message>
    <message>
        <source>Dense BF16 rate</source>
        <translation>BF16-Rate (dicht)</translation>
    </message>
    <message>
        <source>Dense FP8 rate</source>
        <translation>FP8-Rate (dicht)</translation>
    </message>
    <message>
        <source>Dense FP4 rate</source>
        <translation>FP4-Rate (dicht)</translation>
    </message>
    <message>
        <source>Dense INT8 rate</source>
        <translation>INT8-Rate (dicht)</translation>
    </message>
    <message>
        <source>Best measured BF16 rate</source>
        <translation>Beste gemessene BF16-Rate</translation>
    </message>
    <message>
        <source>Scale-up link</source>
        <translation>Scale-up-Link</translation>
    </message>
    <message>
        <source>Scale-up rate, one way</source>
        <translation>Scale-up-Rate je Richtung</translation>
    </message>
    <message>
        <source>Scale-up domain</source>
        <translation>Scale-up-Domäne</translation>
    </message>
    <message>
        <source>MIG slices</source>
        <translation>MIG-Slices</translation>
    </message>
    <message>
        <source>Software stack</source>
        <translation>Software-Stack</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>Indicative rent</source>
        <translation>Richtmiete</translation>
    </message>
    <message>
        <source>USD an hour</source>
        <translation>USD pro Stunde</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>ns</source>
        <translation>ns</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Routing</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>One hashed path a flow</source>
        <translation>Ein Hash-Pfad je Fluss</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>Multimode</source>
        <translation>Multimode</translation>
    </message>
    <message>
        <source>Single-mode</source>
        <translation>Singlemode</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Hot</source>
        <translation>Heiß</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Warm</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Kalt</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Raw capacity</source>
        <translation>Bruttokapazität</translation>
    </message>
    <message>
        <source>Usable capacity</source>
        <translation>Nutzbare Kapazität</translation>
    </message>
    <message>
        <source>Read rate</source>
        <translation>Leserate</translation>
    </message>
    <message>
        <source>Write rate</source>
        <translation>Schreibrate</translation>
    </message>
    <message>
        <source>Static load limit</source>
        <translation>Statische Traglast</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Voltage is measured</source>
        <translation>Spannung gemessen</translation>
    </message>
    <message>
        <source>Line to line</source>
        <translation>Leiter gegen Leiter</translation>
    </message>
    <message>
        <source>Line to neutral</source>
        <translation>Leiter gegen Neutralleiter</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Continuous load</source>
        <translation>Dauerlast</translation>
    </message>
    <message>
        <source>Power factor of the rating</source>
        <translation>Leistungsfaktor der Nennleistung</translation>
    </message>
    <message>
        <source>Outlets</source>
        <translation>Steckplätze</translation>
    </message>
    <message>
        <source>C19 outlets</source>
        <translation>C19-Steckplätze</translation>
    </message>
    <message>
        <source>Heat that its bath removes</source>
        <translation>Wärmeabfuhr des Bads</translation>
    </message>
    <message>
        <source>kW</source>
        <translation>kW</translation>
    </message>
    <message>
        <source>Rated capacity</source>
        <translation>Nennleistung</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>“%1” is more than “%2”.</source>
        <translation>„%1“ ist größer als „%2“.</translation>
    </message>
    <message>
        <source>Only an immersion tank draws power of its own.</source>
        <translation>Nur ein Tauchtank nimmt selbst Leistung auf.</translation>
    </message>
    <message>
        <source>A feed has one phase or three.</source>
        <translation>Eine Einspeisung hat eine Phase oder drei.</translation>
    </message>
    <message>
        <source>Its height must be at least half a unit.</source>
        <translation>Die Höhe muss mindestens eine halbe HE betragen.</translation>
    </message>
    <message>
        <source>Its trays and shelves need more units than it has.</source>
        <translation>Trays und Shelves brauchen mehr HE, als vorhanden sind.</translation>
    </message>
    <message>
        <source>Its accelerators do not divide among its trays.</source>
        <translation>Die Beschleuniger lassen sich nicht gleichmäßig auf die Trays verteilen.</translation>
    </message>
    <message>
        <source>It needs a port count and a port rate.</source>
        <translation>Portanzahl und Portrate werden benötigt.</translation>
    </message>
    <message>
        <source>A port count must be from 1 to 4,096.</source>
        <translation>Die Portanzahl muss zwischen 1 und 4.096 liegen.</translation>
    </message>
    <message>
        <source>A port rate must be from 1 to 100,000 Gb/s.</source>
        <translation>Die Portrate muss zwischen 1 und 100.000 Gb/s liegen.</translation>
    </message>
    <message>
        <source>A cage holds 1 to 8 ports, and a port splits into 1 to 16 links.</source>
        <translation>Ein Cage fasst 1 bis 8 Ports, und ein Port teilt sich in 1 bis 16 Links.</translation>
    </message>
    <message>
        <source>A part needs a name.</source>
        <translation>Ein Bauteil braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Its id “%1” may hold only small letters, digits, dots and dashes.</source>
        <translation>Die ID „%1“ darf nur Kleinbuchstaben, Ziffern, Punkte und Bindestriche enthalten.</translation>
    </message>
    <message>
        <source>“%1” does not apply to this kind of part.</source>
        <translation>„%1“ gilt nicht für diese Art von Bauteil.</translation>
    </message>
    <message>
        <source>“%1” has no value.</source>
        <translation>„%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>“%1” is needed.</source>
        <translation>„%1“ wird benötigt.</translation>
    </message>
    <message>
        <source>The part library is full: it holds up to %1 parts in %2 MiB. Remove some first.</source>
        <translation>Die Bauteilbibliothek ist voll: Sie fasst bis zu %1 Bauteile in %2 MiB. Entfernen Sie zuerst einige.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a field&apos;s label, then the part</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>no value is known</source>
        <translation>kein Wert bekannt</translation>
    </message>
    <message>
        <source>GPU server</source>
        <translation>GPU-Server</translation>
    </message>
    <message>
        <source>Rack-scale system</source>
        <translation>Rack-Scale-System</translation>
    </message>
    <message>
        <source>CPU node</source>
        <translation>CPU-Knoten</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>PDU</source>
        <translation>PDU</translation>
    </message>
    <message>
        <source>Power shelf</source>
        <translation>Power-Shelf</translation>
    </message>
    <message>
        <source>Rear-door cooler</source>
        <translation>Rücktürkühler</translation>
    </message>
    <message>
        <source>Coolant unit (CDU)</source>
        <translation>Kühlmittelverteiler (CDU)</translation>
    </message>
    <message>
        <source>Network adapter</source>
        <translation>Netzwerkadapter</translation>
    </message>
    <message>
        <source>Optic</source>
        <translation>Optik</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Fibre</source>
        <translation>Glasfaser</translation>
    </message>
    <message>
        <source>InfiniBand or Ethernet</source>
        <translation>InfiniBand oder Ethernet</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>Ethernet</source>
        <translation>Ethernet</translation>
    </message>
    <message>
        <source>“%1” must be an object in braces.</source>
        <translation>„%1“ muss ein Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>The key “%1” in “%2” is not known.</source>
        <translation>Der Schlüssel „%1“ in „%2“ ist unbekannt.</translation>
    </message>
    <message>
        <source>“%1” in “%2” must be true or false.</source>
        <translation>„%1“ in „%2“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“%1” in “%2” must be a number without quotation marks.</source>
        <translation>„%1“ in „%2“ muss eine Zahl ohne Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“%1” in “%2” must be a text in quotation marks.</source>
        <translation>„%1“ in „%2“ muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“%1” in “%2” must be a list in square brackets.</source>
        <translation>„%1“ in „%2“ muss eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>“%1” in “%2” must be an object in braces.</source>
        <translation>„%1“ in „%2“ muss ein Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>The range of “%1” must be two numbers, the lower first.</source>
        <translation>Die Spanne von „%1“ muss aus zwei Zahlen bestehen, die kleinere zuerst.</translation>
    </message>
    <message>
        <source>%1: “%3” is not known under “%2”.</source>
        <translation>%1: „%3“ ist unter „%2“ nicht bekannt.</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer version of Rackreckon: it is a part library of format %2, and this version reads format %3. Update Rackreckon.</source>
        <translation>„%1“ wurde mit einer neueren Version von Rackreckon gespeichert: Die Bauteilbibliothek hat Format %2, diese Version liest Format %3. Aktualisieren Sie Rackreckon.</translation>
    </message>
    <message>
        <source>“%1” is not a Rackreckon part library, which has &quot;rackreckon_parts&quot;: 1 and a list &quot;parts&quot;.</source>
        <translation>„%1“ ist keine Bauteilbibliothek von Rackreckon; diese enthält &quot;rackreckon_parts&quot;: 1 und eine Liste &quot;parts&quot;.</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 parts.</source>
        <translation>„%1“ enthält mehr als %2 Bauteile.</translation>
    </message>
    <message>
        <source>“%1” has a part that cannot be used. %2</source>
        <translation>„%1“ enthält ein unbrauchbares Bauteil. %2</translation>
    </message>
    <message>
        <source>“%1” has two parts with the id “%2”.</source>
        <translation>„%1“ enthält zwei Bauteile mit der ID „%2“.</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a number without a unit</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 M</source>
        <comment>million</comment>
        <translation>%1 Mio.</translation>
    </message>
    <message>
        <source>%1 B</source>
        <comment>billion</comment>
        <translation>%1 Mrd.</translation>
    </message>
    <message>
        <source>%1 T</source>
        <comment>trillion</comment>
        <translation>%1 Bio.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>%1 kW</source>
        <translation>%1 kW</translation>
    </message>
    <message>
        <source>%1 MW</source>
        <translation>%1 MW</translation>
    </message>
    <message>
        <source>%1 VA</source>
        <translation>%1 VA</translation>
    </message>
    <message>
        <source>%1 kVA</source>
        <translation>%1 kVA</translation>
    </message>
    <message>
        <source>%1 V</source>
        <translation>%1 V</translation>
    </message>
    <message>
        <source>%1 A</source>
        <translation>%1 A</translation>
    </message>
    <message>
        <source>%1 kWh</source>
        <translation>%1 kWh</translation>
    </message>
    <message>
        <source>%1 MWh</source>
        <translation>%1 MWh</translation>
    </message>
    <message>
        <source>%1 GWh</source>
        <translation>%1 GWh</translation>
    </message>
    <message>
        <source>%1 B</source>
        <comment>bytes</comment>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 TiB</source>
        <translation>%1 TiB</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 TB</source>
        <translation>%1 TB</translation>
    </message>
    <message>
        <source>%1 PB</source>
        <translation>%1 PB</translation>
    </message>
    <message>
        <source>%1 MB/s</source>
        <translation>%1 MB/s</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>%1 TB/s</source>
        <translation>%1 TB/s</translation>
    </message>
    <message>
        <source>%1 Gb/s</source>
        <translation>%1 Gb/s</translation>
    </message>
    <message>
        <source>%1 Tb/s</source>
        <translation>%1 Tb/s</translation>
    </message>
    <message>
        <source>%1 MFLOP</source>
        <translation>%1 MFLOP</translation>
    </message>
    <message>
        <source>%1 GFLOP</source>
        <translation>%1 GFLOP</translation>
    </message>
    <message>
        <source>%1 TFLOP</source>
        <translation>%1 TFLOP</translation>
    </message>
    <message>
        <source>%1 PFLOP</source>
        <translation>%1 PFLOP</translation>
    </message>
    <message>
        <source>%1 EFLOP</source>
        <translation>%1 EFLOP</translation>
    </message>
    <message>
        <source>%1 TFLOP/s</source>
        <translation>%1 TFLOP/s</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 Token/s</translation>
    </message>
    <message>
        <source>%1 k tokens/s</source>
        <translation>%1 Tsd. Token/s</translation>
    </message>
    <message>
        <source>%1 M tokens/s</source>
        <translation>%1 Mio. Token/s</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 Monate</translation>
    </message>
    <message>
        <source>%1U</source>
        <translation>%1 HE</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>%1 m³/h</source>
        <translation>%1 m³/h</translation>
    </message>
    <message>
        <source>%1 L/min</source>
        <translation>%1 l/min</translation>
    </message>
    <message>
        <source>%1 m²</source>
        <translation>%1 m²</translation>
    </message>
    <message>
        <source>%1 kg/m²</source>
        <translation>%1 kg/m²</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 K</source>
        <translation>%1 K</translation>
    </message>
    <message>
        <source>%1 BTU/h</source>
        <translation>%1 BTU/h</translation>
    </message>
    <message>
        <source>%1 M BTU/h</source>
        <translation>%1 Mio. BTU/h</translation>
    </message>
    <message>
        <source>%1 tons</source>
        <comment>of refrigeration</comment>
        <translation>%1 Kältetonnen</translation>
    </message>
    <message>
        <source>%1 t</source>
        <comment>tonnes</comment>
        <translation>%1 t</translation>
    </message>
    <message>
        <source>%1 g/kWh</source>
        <translation>%1 g/kWh</translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>%1 pro Stunde</translation>
    </message>
    <message>
        <source>%1 a month</source>
        <translation>%1 pro Monat</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>%1 pro Jahr</translation>
    </message>
    <message>
        <source>%1 a kW</source>
        <translation>%1 je kW</translation>
    </message>
    <message>
        <source>%1 a kWh</source>
        <translation>%1 je kWh</translation>
    </message>
    <message>
        <source>%1 a kW-month</source>
        <translation>%1 je kW und Monat</translation>
    </message>
    <message>
        <source>%1 k</source>
        <comment>thousand</comment>
        <translation>%1 Tsd.</translation>
    </message>
    <message>
        <source>ft</source>
        <translation>ft</translation>
    </message>
    <message>
        <source>lb</source>
        <translation>lb</translation>
    </message>
    <message>
        <source>gpm</source>
        <translation>gpm</translation>
    </message>
    <message>
        <source>ft²</source>
        <translation>ft²</translation>
    </message>
    <message>
        <source>lb/ft²</source>
        <translation>lb/ft²</translation>
    </message>
    <message>
        <source>°F</source>
        <translation>°F</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>in</source>
        <comment>inches</comment>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a number and its unit</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>the exchange rate of %1</source>
        <translation>der Wechselkurs von %1</translation>
    </message>
    <message>
        <source>“%1”, row %2: a cell has more than %3 characters. Shorten it.</source>
        <translation>„%1“, Zeile %2: Eine Zelle hat mehr als %3 Zeichen. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 values.</source>
        <translation>„%1“ enthält mehr als %2 Werte.</translation>
    </message>
    <message>
        <source>“%1” has more than %2 rows, %3 columns or %4 cells. Split it into several files.</source>
        <translation>„%1“ hat mehr als %2 Zeilen, %3 Spalten oder %4 Zellen. Teilen Sie die Datei auf.</translation>
    </message>
    <message>
        <source>“%1”, row %2: a quotation mark is never closed.</source>
        <translation>„%1“, Zeile %2: Ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>“%1” has two columns named “%2”.</source>
        <translation>„%1“ hat zwei Spalten namens „%2“.</translation>
    </message>
    <message>
        <source>“%1”, row %2: it has %3 cells, but the heading has %4. Put quotation marks around a cell that holds the separator.</source>
        <translation>„%1“, Zeile %2: Sie hat %3 Zellen, die Kopfzeile aber %4. Setzen Sie Zellen, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” is a workbook. Save its sheet as CSV.</source>
        <translation>„%1“ ist eine Arbeitsmappe. Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>“%1” has no row that names its columns.</source>
        <translation>„%1“ hat keine Zeile mit Spaltennamen.</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write it without a thousands separator.</source>
        <translation>„%1“ kann %2 oder %3 bedeuten. Schreiben Sie die Zahl ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>the sum of the rows below</source>
        <translation>die Summe der Zeilen darunter</translation>
    </message>
    <message>
        <source>min(%1)</source>
        <translation>min(%1)</translation>
    </message>
    <message>
        <source>max(%1)</source>
        <translation>max(%1)</translation>
    </message>
    <message>
        <source>round up(%1)</source>
        <translation>aufrunden(%1)</translation>
    </message>
    <message>
        <source>round down(%1)</source>
        <translation>abrunden(%1)</translation>
    </message>
    <message>
        <source>log₂(%1)</source>
        <translation>log₂(%1)</translation>
    </message>
    <message>
        <source>is %1?</source>
        <translation>gilt %1?</translation>
    </message>
    <message>
        <source>the largest of the rows below</source>
        <translation>die größte der Zeilen darunter</translation>
    </message>
    <message>
        <source>Likely %1 to %2.</source>
        <translation>Wahrscheinlich %1 bis %2.</translation>
    </message>
    <message>
        <source>Incomplete: a value is missing for %1.</source>
        <translation>Unvollständig: Es fehlt ein Wert für %1.</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Counted in the plan</source>
        <translation>Im Plan gezählt</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>Eingegeben</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>Gleichung</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>„%1“ kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>die Datei gibt es nicht</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it is larger than %1</source>
        <translation>die Datei ist größer als %1</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2. The earlier file is unchanged.</source>
        <translation>„%1“ kann nicht geschrieben werden: %2. Die bisherige Datei ist unverändert.</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>den Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>only a part could be written; the disk may be full</source>
        <translation>nur ein Teil ließ sich schreiben; vielleicht ist der Datenträger voll</translation>
    </message>
    <message>
        <source>“%1” is not valid JSON: %2 on line %3.</source>
        <translation>„%1“ ist kein gültiges JSON: %2 in Zeile %3.</translation>
    </message>
    <message>
        <source>“%1” holds a JSON list, not an object.</source>
        <translation>„%1“ enthält eine JSON-Liste statt eines Objekts.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Compute</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>Management</translation>
    </message>
    <message>
        <source>noun</source>
        <comment>any noun, as it is written in mid-sentence</comment>
        <translation>Nomen</translation>
    </message>
    <message>
        <source>“%1” is not an amount of money.</source>
        <translation>„%1“ ist kein Geldbetrag.</translation>
    </message>
    <message>
        <source>“%1” has more decimals than %2 allows.</source>
        <translation>„%1“ hat mehr Nachkommastellen, als %2 zulässt.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 oder 1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 muss %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>Years gone</source>
        <translation>Vergangene Jahre</translation>
    </message>
    <message>
        <source>Kilowatts at peak</source>
        <translation>Kilowatt in der Spitze</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Demand charge</source>
        <translation>Leistungspreis</translation>
    </message>
    <message>
        <source>Space by the kW</source>
        <translation>Fläche nach kW</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Space by the rack</source>
        <translation>Fläche nach Racks</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Ersatzteile</translation>
    </message>
    <message>
        <source>Support after the warranty</source>
        <translation>Support nach der Garantie</translation>
    </message>
    <message>
        <source>Owned accelerators</source>
        <translation>Eigene Beschleuniger</translation>
    </message>
    <message>
        <source>Licences by the accelerator</source>
        <translation>Lizenzen je Beschleuniger</translation>
    </message>
    <message>
        <source>Owned nodes</source>
        <translation>Eigene Knoten</translation>
    </message>
    <message>
        <source>Licences by the node</source>
        <translation>Lizenzen je Knoten</translation>
    </message>
    <message>
        <source>Hours in a month</source>
        <translation>Stunden im Monat</translation>
    </message>
    <message>
        <source>a twelfth of a year</source>
        <translation>ein Zwölftel eines Jahres</translation>
    </message>
    <message>
        <source>Energy used in a month</source>
        <translation>Energieverbrauch im Monat</translation>
    </message>
    <message>
        <source>Quoted hardware</source>
        <translation>Angebotene Hardware</translation>
    </message>
    <message>
        <source>Further discount</source>
        <translation>Zusatzrabatt</translation>
    </message>
    <message>
        <source>Purchases before tax</source>
        <translation>Käufe vor Steuern</translation>
    </message>
    <message>
        <source>Further discount on %1</source>
        <translation>Zusatzrabatt auf %1</translation>
    </message>
    <message>
        <source>Tax on %1</source>
        <translation>Steuer auf %1</translation>
    </message>
    <message>
        <source>Security and compliance</source>
        <translation>Sicherheit und Compliance</translation>
    </message>
    <message>
        <source>Cloud storage</source>
        <translation>Cloud-Storage</translation>
    </message>
    <message>
        <source>Egress</source>
        <translation>Egress</translation>
    </message>
    <message>
        <source>Paid in instalments</source>
        <translation>In Raten bezahlt</translation>
    </message>
    <message>
        <source>Instalment</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Instalments paid</source>
        <translation>Gezahlte Raten</translation>
    </message>
    <message>
        <source>Not paid up front</source>
        <translation>Nicht vorab bezahlt</translation>
    </message>
    <message>
        <source>Last instalment</source>
        <translation>Letzte Rate</translation>
    </message>
    <message>
        <source>Interest in month %1</source>
        <translation>Zinsen in Monat %1</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>Stückpreis</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Racks, power, cooling</source>
        <translation>Racks, Strom, Kühlung</translation>
    </message>
    <message>
        <source>Other hardware</source>
        <translation>Sonstige Hardware</translation>
    </message>
    <message>
        <source>Discounts</source>
        <translation>Rabatte</translation>
    </message>
    <message>
        <source>Other one-off costs</source>
        <translation>Sonstige Einmalkosten</translation>
    </message>
    <message>
        <source>Prepaid support, licences</source>
        <translation>Support, Lizenzen vorab</translation>
    </message>
    <message>
        <source>Resale</source>
        <translation>Wiederverkauf</translation>
    </message>
    <message>
        <source>Instalments</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Demand charges</source>
        <translation>Leistungspreise</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Support and spares</source>
        <translation>Support und Ersatzteile</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>Other running costs</source>
        <translation>Sonstige laufende Kosten</translation>
    </message>
    <message>
        <source>Net amount</source>
        <translation>Nettobetrag</translation>
    </message>
    <message>
        <source>no part matches</source>
        <translation>kein Bauteil passt</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Zahlungen</translation>
    </message>
    <message>
        <source>%1, months %2 to %3</source>
        <translation>%1, Monate %2 bis %3</translation>
    </message>
    <message>
        <source>Capital cost</source>
        <translation>Investition</translation>
    </message>
    <message>
        <source>Operating costs</source>
        <translation>Betriebskosten</translation>
    </message>
    <message numerus="yes">
        <source>Cash over %n month(s)</source>
        <translation>
            <numerusform>Auszahlungen über %n Monat</numerusform>
            <numerusform>Auszahlungen über %n Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>Quoted</source>
        <translation>Angeboten</translation>
    </message>
    <message>
        <source>Priced without a quote</source>
        <translation>Ohne Angebot bepreist</translation>
    </message>
    <message>
        <source>Missing from the quote</source>
        <translation>Fehlt im Angebot</translation>
    </message>
    <message>
        <source>Running costs, later phases</source>
        <translation>Laufende Kosten, spätere Phasen</translation>
    </message>
    <message>
        <source>Running costs</source>
        <translation>Laufende Kosten</translation>
    </message>
    <message>
        <source>Amounts that rest on an estimate</source>
        <translation>Beträge, die auf Schätzungen beruhen</translation>
    </message>
    <message>
        <source>Share of the cash that is estimated</source>
        <translation>Geschätzter Anteil der Auszahlungen</translation>
    </message>
    <message>
        <source>Compute, net</source>
        <translation>Compute, saldiert</translation>
    </message>
    <message>
        <source>One-off costs</source>
        <translation>Einmalkosten</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Support, licences</source>
        <translation>Support, Lizenzen</translation>
    </message>
    <message>
        <source>Rent and other</source>
        <translation>Miete, Sonstiges</translation>
    </message>
    <message>
        <source>Present value of the TCO</source>
        <translation>Barwert der TCO</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Zahlung</translation>
    </message>
    <message>
        <source>Month %1</source>
        <translation>Monat %1</translation>
    </message>
    <message>
        <source>Present value of the payments</source>
        <translation>Barwert der Zahlungen</translation>
    </message>
    <message>
        <source>Used accelerator-hours</source>
        <translation>Genutzte Beschleunigerstunden</translation>
    </message>
    <message>
        <source>TCO of a used accelerator</source>
        <translation>TCO je genutztem Beschleuniger</translation>
    </message>
    <message>
        <source>Cash for a used accelerator</source>
        <translation>Auszahlungen je genutztem Beschleuniger</translation>
    </message>
    <message>
        <source>The provider’s energy use is not known.</source>
        <translation>Der Energieverbrauch des Anbieters ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Energy used</source>
        <translation>Energieverbrauch</translation>
    </message>
    <message>
        <source>Carbon emitted (CO₂e)</source>
        <translation>Emissionen (CO₂e)</translation>
    </message>
    <message>
        <source>Energy for a used accelerator-hour</source>
        <translation>Energie je genutzter Beschleunigerstunde</translation>
    </message>
    <message>
        <source>Carbon for a used accelerator-hour</source>
        <translation>CO₂e je genutzter Beschleunigerstunde</translation>
    </message>
    <message>
        <source>Some prices are in %1, and no rate to %2 is set (%3), so the costs are incomplete.</source>
        <translation>Einige Preise lauten auf %1, und ein Kurs zu %2 fehlt (%3). Die Kosten sind daher unvollständig.</translation>
    </message>
    <message>
        <source>Share not yet depreciated</source>
        <translation>Noch nicht abgeschriebener Anteil</translation>
    </message>
    <message numerus="yes">
        <source>%n-month TCO</source>
        <translation>
            <numerusform>TCO für %n Monat</numerusform>
            <numerusform>TCO für %n Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>Hardware value left</source>
        <translation>Restwert der Hardware</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>Phase (%1)</translation>
    </message>
    <message>
        <source>Accelerator-months</source>
        <translation>Beschleunigermonate</translation>
    </message>
    <message>
        <source>Accelerators in service, on average</source>
        <translation>Beschleuniger in Betrieb, im Mittel</translation>
    </message>
    <message>
        <source>Energy of all phases</source>
        <translation>Energie aller Phasen</translation>
    </message>
    <message>
        <source>Later phases, less resale</source>
        <translation>Spätere Phasen, abzüglich Wiederverkauf</translation>
    </message>
    <message>
        <source>Busy accelerator-hours, by the demand profile</source>
        <translation>Genutzte Beschleunigerstunden laut Bedarfsprofil</translation>
    </message>
    <message>
        <source>Accelerator-hours paid for</source>
        <translation>Bezahlte Beschleunigerstunden</translation>
    </message>
    <message>
        <source>In month %1 demand peaks at %2 accelerators and the scenario has %3. Over the horizon %4 of the demand is not met, and its cost is left out.</source>
        <translation>In Monat %1 erreicht der Bedarf %2 Beschleuniger, das Szenario hat %3. Im ganzen Zeitraum bleiben %4 des Bedarfs ungedeckt; deren Kosten fehlen.</translation>
    </message>
    <message>
        <source>Use of the capacity paid for in every hour</source>
        <translation>Auslastung der durchgehend bezahlten Kapazität</translation>
    </message>
    <message>
        <source>Cost of idle capacity</source>
        <translation>Kosten ungenutzter Kapazität</translation>
    </message>
    <message>
        <source>TCO that does not follow use</source>
        <translation>Nutzungsunabhängige TCO</translation>
    </message>
    <message>
        <source>Capacity is rented until delivery, but neither a quote nor %1 says for how long, so the costs are incomplete.</source>
        <translation>Bis zur Lieferung wird gemietet, aber weder ein Angebot noch %1 nennt die Dauer. Die Kosten sind daher unvollständig.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is reserved for %n month(s) beyond the horizon: a further %2 is owed, and is not in the costs.</source>
        <translation>
            <numerusform>%1 ist %n Monat über den Zeitraum hinaus reserviert: Weitere %2 werden fällig und fehlen in den Kosten.</numerusform>
            <numerusform>%1 ist %n Monate über den Zeitraum hinaus reserviert: Weitere %2 werden fällig und fehlen in den Kosten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The accelerators would be %1 used, under the %2 expected of training. Their idle hours cost at least %3 over the horizon.</source>
        <translation>Die Beschleuniger wären zu %1 ausgelastet, weniger als die beim Training erwarteten %2. Ihr Leerlauf kostet im Zeitraum mindestens %3.</translation>
    </message>
    <message>
        <source>The accelerators would be %1 used, under the %2 expected of training. Their idle hours cost about %3 over the horizon.</source>
        <translation>Die Beschleuniger wären zu %1 ausgelastet, weniger als die beim Training erwarteten %2. Ihr Leerlauf kostet im Zeitraum etwa %3.</translation>
    </message>
    <message>
        <source>The demand profile keeps this scenario %1 busy, but its costs assume a utilization of %2.</source>
        <translation>Das Bedarfsprofil lastet dieses Szenario zu %1 aus, seine Kosten setzen aber %2 voraus.</translation>
    </message>
    <message>
        <source>Months that it covers</source>
        <translation>Abgedeckte Monate</translation>
    </message>
    <message>
        <source>%1, renewed at its rate</source>
        <translation>%1, zum selben Preis verlängert</translation>
    </message>
    <message>
        <source>%1, after its term</source>
        <translation>%1, nach der Laufzeit</translation>
    </message>
    <message>
        <source>Covered by the scenario’s lines</source>
        <translation>Durch Positionen des Szenarios gedeckt</translation>
    </message>
    <message>
        <source>Months beyond the horizon</source>
        <translation>Monate nach dem Zeitraum</translation>
    </message>
    <message>
        <source>Prepaid beyond the horizon</source>
        <translation>Über den Zeitraum hinaus vorausbezahlt</translation>
    </message>
    <message>
        <source>It is part of the cash, but buys months that the comparison leaves out.</source>
        <translation>Dies zählt zu den Auszahlungen, bezahlt aber Monate, die der Vergleich nicht betrachtet.</translation>
    </message>
    <message>
        <source>%1, beyond the earlier work</source>
        <translation>%1, über die früheren Arbeiten hinaus</translation>
    </message>
    <message>
        <source>Hardware that serves %1</source>
        <translation>Hardware (%1)</translation>
    </message>
    <message>
        <source>Its parts</source>
        <translation>Zugehörige Bauteile</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>Alle Bauteile</translation>
    </message>
    <message>
        <source>Hardware, net of discounts</source>
        <translation>Hardware nach Rabatten</translation>
    </message>
    <message>
        <source>Rent of one, a month</source>
        <translation>Monatsmiete je Stück</translation>
    </message>
    <message>
        <source>Rented</source>
        <translation>Gemietet</translation>
    </message>
    <message>
        <source>Rent of one accelerator</source>
        <translation>Miete eines Beschleunigers</translation>
    </message>
    <message>
        <source>Rented accelerators</source>
        <translation>Gemietete Beschleuniger</translation>
    </message>
    <message>
        <source>Accelerators that take demand first</source>
        <translation>Beschleuniger, die den Bedarf zuerst decken</translation>
    </message>
    <message>
        <source>Share of its hours, by the demand profile</source>
        <translation>Anteil der Stunden laut Bedarfsprofil</translation>
    </message>
    <message>
        <source>Share of hours billed</source>
        <translation>Anteil berechneter Stunden</translation>
    </message>
    <message>
        <source>Renting until delivery</source>
        <translation>Miete bis zur Lieferung</translation>
    </message>
    <message>
        <source>Hours in a week</source>
        <translation>Stunden pro Woche</translation>
    </message>
    <message>
        <source>A day</source>
        <translation>Ein Tag</translation>
    </message>
    <message>
        <source>Lost to one preemption</source>
        <translation>Verlust je Unterbrechung</translation>
    </message>
    <message>
        <source>Work lost to preemption</source>
        <translation>Durch Unterbrechungen verlorene Arbeit</translation>
    </message>
    <message>
        <source>The first purchase</source>
        <translation>Der erste Kauf</translation>
    </message>
    <message>
        <source>Still in service</source>
        <translation>Noch in Betrieb</translation>
    </message>
    <message>
        <source>Share still in service</source>
        <translation>Anteil noch in Betrieb</translation>
    </message>
    <message>
        <source>Months before it arrives</source>
        <translation>Monate bis zur Lieferung</translation>
    </message>
    <message>
        <source>Last month of the warranty</source>
        <translation>Letzter Monat der Garantie</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>Value of what serves %1</source>
        <translation>Wert der Hardware (%1)</translation>
    </message>
    <message>
        <source>Resale of what served %1</source>
        <translation>Wiederverkauf der Hardware (%1)</translation>
    </message>
    <message>
        <source>Bought in month %1</source>
        <translation>Gekauft in Monat %1</translation>
    </message>
    <message>
        <source>Accelerators, against those of %1</source>
        <translation>Beschleuniger im Verhältnis zu %1</translation>
    </message>
    <message>
        <source>Lead time</source>
        <translation>Lieferzeit</translation>
    </message>
    <message>
        <source>A month of %1</source>
        <translation>Ein Monat von %1</translation>
    </message>
    <message>
        <source>Renting through the wait</source>
        <translation>Miete während der Wartezeit</translation>
    </message>
    <message>
        <source>This is part of the scenario’s cash only if you add it under Own or rent.</source>
        <translation>Dies zählt nur dann zu den Auszahlungen des Szenarios, wenn Sie es unter „Kaufen oder mieten“ hinzufügen.</translation>
    </message>
    <message>
        <source>The workload does not run in this scenario.</source>
        <translation>Der Workload läuft in diesem Szenario nicht.</translation>
    </message>
    <message>
        <source>Cost of a unit of work</source>
        <translation>Kosten je Arbeitseinheit</translation>
    </message>
    <message>
        <source>Cost of one training run</source>
        <translation>Kosten eines Trainingslaufs</translation>
    </message>
    <message>
        <source>Cost of a million tokens</source>
        <translation>Kosten je Million Token</translation>
    </message>
    <message>
        <source>Cost of a thousand steps</source>
        <translation>Kosten je tausend Schritte</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>No workload runs</source>
        <translation>Kein Workload läuft</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%1 oversubscribed</source>
        <translation>%1 überbucht</translation>
    </message>
    <message>
        <source>Non-blocking</source>
        <translation>Blockierungsfrei</translation>
    </message>
    <message>
        <source>None needed</source>
        <translation>Nicht nötig</translation>
    </message>
    <message>
        <source>Not wired</source>
        <translation>Nicht verkabelt</translation>
    </message>
    <message>
        <source>Power unknown</source>
        <translation>Leistung unbekannt</translation>
    </message>
    <message>
        <source>Heat unknown</source>
        <translation>Wärme unbekannt</translation>
    </message>
    <message>
        <source>%1 to water</source>
        <translation>%1 ins Wasser</translation>
    </message>
    <message>
        <source>%1 to air</source>
        <translation>%1 in die Luft</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n rack(s)</source>
        <translation>
            <numerusform>%1 von %n Rack</numerusform>
            <numerusform>%1 von %n Racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack(s)</source>
        <translation>
            <numerusform>%n Rack</numerusform>
            <numerusform>%n Racks</numerusform>
        </translation>
    </message>
    <message>
        <source>Port to %1</source>
        <translation>Auf %1 portieren</translation>
    </message>
    <message>
        <source>“%1” is written for another software stack.</source>
        <translation>„%1“ ist für einen anderen Software-Stack geschrieben.</translation>
    </message>
    <message>
        <source>Runs on %1</source>
        <translation>Läuft auf %1</translation>
    </message>
    <message>
        <source>No racks</source>
        <translation>Keine Racks</translation>
    </message>
    <message>
        <source>the provider’s</source>
        <translation>Sache des Anbieters</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Kühlung</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Nicht erfüllt</translation>
    </message>
    <message>
        <source>The provider’s</source>
        <translation>Sache des Anbieters</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Tight fit</source>
        <translation>Passt knapp</translation>
    </message>
    <message>
        <source>Needs core switches</source>
        <translation>Core-Switches nötig</translation>
    </message>
    <message>
        <source>No spine switches</source>
        <translation>Keine Spine-Switches</translation>
    </message>
    <message>
        <source>Oversubscribed</source>
        <translation>Überbucht</translation>
    </message>
    <message>
        <source>Protocols differ</source>
        <translation>Protokolle verschieden</translation>
    </message>
    <message>
        <source>Slow links</source>
        <translation>Langsame Links</translation>
    </message>
    <message>
        <source>Nodes not wired</source>
        <translation>Knoten unverkabelt</translation>
    </message>
    <message>
        <source>A rack has no PDU</source>
        <translation>Rack ohne PDU</translation>
    </message>
    <message>
        <source>Too few outlets</source>
        <translation>Zu wenige Steckplätze</translation>
    </message>
    <message>
        <source>Racks overloaded</source>
        <translation>Racks überlastet</translation>
    </message>
    <message>
        <source>Racks over the limit</source>
        <translation>Racks über der Grenze</translation>
    </message>
    <message>
        <source>Slows if a feed fails</source>
        <translation>Drosselt bei Ausfall</translation>
    </message>
    <message>
        <source>Over the site’s power</source>
        <translation>Über Standortleistung</translation>
    </message>
    <message>
        <source>Too many feeds</source>
        <translation>Zu viele Einspeisungen</translation>
    </message>
    <message>
        <source>A row is overloaded</source>
        <translation>Reihe überlastet</translation>
    </message>
    <message>
        <source>Site has no water</source>
        <translation>Standort ohne Wasser</translation>
    </message>
    <message>
        <source>Too few CDUs</source>
        <translation>Zu wenige CDUs</translation>
    </message>
    <message>
        <source>No spare CDU</source>
        <translation>Keine Reserve-CDU</translation>
    </message>
    <message>
        <source>Water too warm</source>
        <translation>Wasser zu warm</translation>
    </message>
    <message>
        <source>Air too warm</source>
        <translation>Luft zu warm</translation>
    </message>
    <message>
        <source>Hot spot</source>
        <translation>Wärmenest</translation>
    </message>
    <message>
        <source>Too hot for air</source>
        <translation>Zu heiß für Luft</translation>
    </message>
    <message>
        <source>Too many racks</source>
        <translation>Zu viele Racks</translation>
    </message>
    <message>
        <source>Too deep for a rack</source>
        <translation>Zu tief fürs Rack</translation>
    </message>
    <message>
        <source>Racks too heavy</source>
        <translation>Racks zu schwer</translation>
    </message>
    <message>
        <source>Too heavy for the floor</source>
        <translation>Bodenlast zu hoch</translation>
    </message>
    <message>
        <source>Optics not quoted</source>
        <translation>Optiken fehlen</translation>
    </message>
    <message>
        <source>Cables not quoted</source>
        <translation>Kabel fehlen</translation>
    </message>
    <message>
        <source>Switches not quoted</source>
        <translation>Switches fehlen</translation>
    </message>
    <message>
        <source>Adapters not quoted</source>
        <translation>Adapter fehlen</translation>
    </message>
    <message>
        <source>PDUs not quoted</source>
        <translation>PDUs fehlen</translation>
    </message>
    <message>
        <source>CDUs not quoted</source>
        <translation>CDUs fehlen</translation>
    </message>
    <message>
        <source>Needs a water supply</source>
        <translation>Wasseranschluss nötig</translation>
    </message>
    <message>
        <source>Racks not quoted</source>
        <translation>Racks fehlen</translation>
    </message>
    <message>
        <source>Precision emulated</source>
        <translation>Genauigkeit emuliert</translation>
    </message>
    <message>
        <source>Precision unsupported</source>
        <translation>Genauigkeit fehlt</translation>
    </message>
    <message>
        <source>Not supported</source>
        <translation>Nicht unterstützt</translation>
    </message>
    <message>
        <source>%1, waived</source>
        <translation>%1, hingenommen</translation>
    </message>
    <message>
        <source>The adapters of %1 speak only %2.</source>
        <translation>Die Adapter von %1 beherrschen nur %2.</translation>
    </message>
    <message>
        <source>No switch in the catalog can join this many nodes, even in three tiers.</source>
        <translation>Kein Switch im Katalog kann so viele Knoten verbinden, auch nicht in drei Stufen.</translation>
    </message>
    <message>
        <source>The catalog has no floor-standing CDU.</source>
        <translation>Der Katalog enthält keine frei stehende CDU.</translation>
    </message>
    <message>
        <source>none</source>
        <comment>fabric</comment>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 × %2 rented from %3</source>
        <translation>%1 × %2, gemietet bei %3</translation>
    </message>
    <message>
        <source>Sized without a compute fabric: no job spans two nodes.</source>
        <translation>Ohne Compute-Fabric ausgelegt: Kein Job reicht über zwei Knoten.</translation>
    </message>
    <message>
        <source>No nodes run the workload.</source>
        <translation>Kein Knoten führt den Workload aus.</translation>
    </message>
    <message>
        <source>no price or power for %1</source>
        <translation>Preis oder Leistung fehlt für %1</translation>
    </message>
    <message>
        <source>announced, not shipping</source>
        <translation>angekündigt, nicht lieferbar</translation>
    </message>
    <message>
        <source>price unknown</source>
        <translation>Preis unbekannt</translation>
    </message>
    <message>
        <source>power unknown</source>
        <translation>Leistung unbekannt</translation>
    </message>
    <message>
        <source>It is liquid-cooled, and the site has no water.</source>
        <translation>Es ist flüssigkeitsgekühlt, und der Standort hat kein Wasser.</translation>
    </message>
    <message>
        <source>One takes %1 of a rack; the site allows %2.</source>
        <translation>Ein System braucht %1 im Rack; der Standort erlaubt %2.</translation>
    </message>
    <message>
        <source>Air cannot cool a rack with even one, and the site has no water.</source>
        <translation>Luft kann schon ein Rack mit einem System nicht kühlen, und der Standort hat kein Wasser.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>an assumption of a scenario</comment>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>nicht verwendet</translation>
    </message>
    <message>
        <source>as predicted</source>
        <translation>wie vorhergesagt</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Nothing runs “%1” within these limits.</source>
        <translation>Nichts führt „%1“ innerhalb dieser Grenzen aus.</translation>
    </message>
    <message>
        <source>Two phases</source>
        <translation>Zwei Phasen</translation>
    </message>
    <message>
        <source>DGX SuperPOD H100, 256 GPUs</source>
        <translation>DGX SuperPOD H100, 256 GPUs</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s reference cluster of 32 servers, racked, wired and priced.</source>
        <translation>NVIDIAs Referenzcluster aus 32 Servern, mit Racks, Verkabelung und Preisen.</translation>
    </message>
    <message>
        <source>Four offers for 256 GPUs</source>
        <translation>Vier Angebote für 256 GPUs</translation>
    </message>
    <message>
        <source>Three invented quotes and a cloud rental, compared like for like.</source>
        <translation>Drei erfundene Angebote und eine Cloud-Miete, auf gleicher Basis verglichen.</translation>
    </message>
    <message>
        <source>Liquid-cooled row of eight GB200 NVL72</source>
        <translation>Flüssigkeitsgekühlte Reihe aus acht GB200 NVL72</translation>
    </message>
    <message>
        <source>Rack-scale systems with their coolant units, training Llama 3.1 405B.</source>
        <translation>Rack-Scale-Systeme mit ihren CDUs, die Llama 3.1 405B trainieren.</translation>
    </message>
    <message>
        <source>RoCE serving cluster, 32 L40S</source>
        <translation>Inferenz-Cluster mit RoCE, 32 L40S</translation>
    </message>
    <message>
        <source>Eight servers on Ethernet that answer requests to Qwen3-32B.</source>
        <translation>Acht Server an Ethernet, die Anfragen an Qwen3-32B beantworten.</translation>
    </message>
    <message>
        <source>Train Llama 3.1 70B in 60 days within 450 kW</source>
        <translation>Llama 3.1 70B in 60 Tagen mit 450 kW trainieren</translation>
    </message>
    <message>
        <source>The cheapest cluster that meets a deadline in a room without water.</source>
        <translation>Der günstigste Cluster, der in einem Raum ohne Wasser eine Frist einhält.</translation>
    </message>
    <message>
        <source>Serve Qwen3-32B while demand doubles in a year</source>
        <translation>Qwen3-32B bereitstellen, Bedarf verdoppelt sich jährlich</translation>
    </message>
    <message>
        <source>A purchase in two phases, with the dates by which to order.</source>
        <translation>Ein Kauf in zwei Phasen, mit den spätesten Bestellterminen.</translation>
    </message>
    <message>
        <source>DGX B300 campus, 100,000 GPUs</source>
        <translation>DGX-B300-Campus, 100.000 GPUs</translation>
    </message>
    <message>
        <source>A whole campus of 12,500 servers on three tiers of InfiniBand switches.</source>
        <translation>Ein ganzer Campus aus 12.500 Servern an drei Stufen von InfiniBand-Switches.</translation>
    </message>
    <message numerus="yes">
        <source>%n leaf switch(es)</source>
        <translation>
            <numerusform>%n Leaf-Switch</numerusform>
            <numerusform>%n Leaf-Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spine(s)</source>
        <translation>
            <numerusform>%n Spine</numerusform>
            <numerusform>%n Spines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n Core</numerusform>
            <numerusform>%n Cores</numerusform>
        </translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove the switches</source>
        <translation>Switches entfernen</translation>
    </message>
    <message>
        <source>Use %1 × %2</source>
        <translation>%1 × %2 verwenden</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>%1 × %2 hinzufügen</translation>
    </message>
    <message>
        <source>Add storage</source>
        <translation>Storage hinzufügen</translation>
    </message>
    <message>
        <source>No set of PDUs in the catalog carries %1 in one rack.</source>
        <translation>Kein Satz von PDUs im Katalog trägt %1 in einem Rack.</translation>
    </message>
    <message>
        <source>One %1 draws %2, more than the %3 allowed for a rack.</source>
        <translation>Ein %1 nimmt %2 auf, mehr als die je Rack erlaubten %3.</translation>
    </message>
    <message>
        <source>%1 is too large, heavy or hot for an empty rack on this site.</source>
        <translation>%1 ist zu groß, zu schwer oder zu heiß für ein leeres Rack an diesem Standort.</translation>
    </message>
    <message>
        <source>Rack %1 has no PDU.</source>
        <translation>Rack %1 hat keine PDU.</translation>
    </message>
    <message>
        <source>%1 is not placed by hand: it comes with a server or with the wiring.</source>
        <translation>%1 wird nicht von Hand platziert: Es gehört zu einem Server oder zur Verkabelung.</translation>
    </message>
    <message>
        <source>Select the rack that %1 is for.</source>
        <translation>Wählen Sie das Rack, für das %1 bestimmt ist.</translation>
    </message>
    <message>
        <source>Select the rack to paste into.</source>
        <translation>Wählen Sie das Rack, in das eingefügt werden soll.</translation>
    </message>
    <message>
        <source>Taken to be within the quote’s lump sum for cabling</source>
        <translation>Als Teil der angebotenen Verkabelungspauschale gewertet</translation>
    </message>
    <message>
        <source>Links that no optic or cable fits</source>
        <translation>Links ohne passende Optik oder passendes Kabel</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Its own option, row %1</source>
        <translation>Eigene Option, Zeile %1</translation>
    </message>
    <message>
        <source>Its own row %1</source>
        <translation>Eigene Zeile %1</translation>
    </message>
    <message>
        <source>Catalog: %1</source>
        <translation>Katalog: %1</translation>
    </message>
    <message>
        <source>Waived: %1</source>
        <translation>Hingenommen: %1</translation>
    </message>
    <message>
        <source>Your price</source>
        <translation>Ihr Preis</translation>
    </message>
    <message>
        <source>Assumed: %1 of the hardware’s price</source>
        <translation>Angenommen: %1 des Hardwarepreises</translation>
    </message>
    <message>
        <source>Assumed: %1 of the hardware’s price a year</source>
        <translation>Angenommen: jährlich %1 des Hardwarepreises</translation>
    </message>
    <message>
        <source>%1, missing from the quote</source>
        <translation>%1, fehlt im Angebot</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>Angenommen: %1</translation>
    </message>
    <message>
        <source>Catalog: %1 × %2</source>
        <translation>Katalog: %1 × %2</translation>
    </message>
    <message>
        <source>Licences, each month after month %1</source>
        <translation>Lizenzen, monatlich nach Monat %1</translation>
    </message>
    <message>
        <source>Your assumption for licences</source>
        <translation>Ihre Annahme für Lizenzen</translation>
    </message>
    <message>
        <source>Assumed: %1 a node a year</source>
        <translation>Angenommen: %1 je Knoten und Jahr</translation>
    </message>
    <message>
        <source>The demand is not known, since the workload does not run. Give a number of nodes.</source>
        <translation>Der Bedarf ist unbekannt, da der Workload nicht läuft. Geben Sie eine Knotenzahl an.</translation>
    </message>
    <message>
        <source>The capacity already meets the demand up to month %1. Give a number of nodes.</source>
        <translation>Die Kapazität deckt den Bedarf schon bis Monat %1. Geben Sie eine Knotenzahl an.</translation>
    </message>
    <message numerus="yes">
        <source>Even %n more node(s) would not meet the demand of month %1. Give a number of nodes.</source>
        <translation>
            <numerusform>Auch %n weiterer Knoten würde den Bedarf von Monat %1 nicht decken. Geben Sie eine Knotenzahl an.</numerusform>
            <numerusform>Auch %n weitere Knoten würden den Bedarf von Monat %1 nicht decken. Geben Sie eine Knotenzahl an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only racks that serve both before and in month %1 can retire then.</source>
        <translation>Nur Racks, die vor und in Monat %1 in Betrieb sind, können dann ausgemustert werden.</translation>
    </message>
    <message>
        <source>The scenario owns no nodes before month %1. Choose a system.</source>
        <translation>Das Szenario hat vor Monat %1 keine eigenen Knoten. Wählen Sie ein System.</translation>
    </message>
    <message>
        <source>Unknown system: %1</source>
        <translation>Unbekanntes System: %1</translation>
    </message>
    <message>
        <source>The count must be from 1 to %1, not %2.</source>
        <translation>Die Anzahl muss zwischen 1 und %1 liegen, nicht bei %2.</translation>
    </message>
    <message>
        <source>No rack would retire in month %1.</source>
        <translation>In Monat %1 würde kein Rack ausgemustert.</translation>
    </message>
    <message>
        <source>%1-GPU training cluster</source>
        <translation>Trainingscluster mit %1 GPUs</translation>
    </message>
    <message>
        <source>CPU cluster</source>
        <translation>CPU-Cluster</translation>
    </message>
    <message>
        <source>That scenario was not made from a quote.</source>
        <translation>Dieses Szenario stammt nicht aus einem Angebot.</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>The quote has no such line.</source>
        <translation>Das Angebot hat keine solche Position.</translation>
    </message>
    <message>
        <source>The line names no accelerator. Choose the part that it is.</source>
        <translation>Die Position nennt keinen Beschleuniger. Wählen Sie das passende Bauteil.</translation>
    </message>
    <message>
        <source>A price cannot be negative.</source>
        <translation>Ein Preis kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>A quote of more than %1 devices is not racked.</source>
        <translation>Ein Angebot mit mehr als %1 Geräten wird nicht in Racks eingebaut.</translation>
    </message>
    <message>
        <source>The scenario owns no accelerators.</source>
        <translation>Das Szenario hat keine eigenen Beschleuniger.</translation>
    </message>
    <message>
        <source>The racks come in phases. Add a rented scenario, and compare the two.</source>
        <translation>Die Racks kommen in Phasen. Legen Sie ein Mietszenario an und vergleichen Sie beide.</translation>
    </message>
    <message>
        <source>Autoscaling saves</source>
        <translation>Autoscaling spart</translation>
    </message>
    <message>
        <source>On demand, autoscaling would save</source>
        <translation>On-Demand-Autoscaling würde sparen</translation>
    </message>
    <message>
        <source>Right-sizing saves</source>
        <translation>Passende Größe spart</translation>
    </message>
    <message>
        <source>Added up over the horizon</source>
        <translation>Summe über den Zeitraum</translation>
    </message>
    <message>
        <source>Rented accelerator-hours</source>
        <translation>Gemietete Beschleunigerstunden</translation>
    </message>
    <message>
        <source>From the demand profile</source>
        <translation>Aus dem Bedarfsprofil</translation>
    </message>
    <message>
        <source>Average demand, in accelerators</source>
        <translation>Mittlerer Bedarf, in Beschleunigern</translation>
    </message>
    <message>
        <source>Peak demand, in accelerators</source>
        <translation>Spitzenbedarf, in Beschleunigern</translation>
    </message>
    <message>
        <source>Use of the owned accelerators</source>
        <translation>Auslastung der eigenen Beschleuniger</translation>
    </message>
    <message>
        <source>Renting</source>
        <translation>Mieten</translation>
    </message>
    <message>
        <source>The cost of owning is incomplete: it lacks %1.</source>
        <translation>Die Kosten des Kaufs sind unvollständig. Es fehlt: %1.</translation>
    </message>
    <message>
        <source>TCO of owning at %1 use</source>
        <translation>TCO bei Kauf und %1 Auslastung</translation>
    </message>
    <message>
        <source>TCO of renting at %1 use</source>
        <translation>TCO bei Miete und %1 Auslastung</translation>
    </message>
    <message>
        <source>All their hours</source>
        <translation>Alle ihre Stunden</translation>
    </message>
    <message>
        <source>Paid either way</source>
        <translation>In beiden Fällen zu zahlen</translation>
    </message>
    <message>
        <source>Owning one idle accelerator</source>
        <translation>Ein eigener Beschleuniger im Leerlauf</translation>
    </message>
    <message>
        <source>Electricity for a busy hour</source>
        <translation>Strom für eine Stunde unter Last</translation>
    </message>
    <message>
        <source>A rented hour, with any tax</source>
        <translation>Eine gemietete Stunde, ggf. mit Steuer</translation>
    </message>
    <message>
        <source>Where the two TCOs meet</source>
        <translation>Schnittpunkt beider TCO</translation>
    </message>
    <message>
        <source>Renting is cheaper even at full use.</source>
        <translation>Mieten ist selbst bei voller Auslastung günstiger.</translation>
    </message>
    <message>
        <source>Where the cash paid so far meets</source>
        <translation>Schnittpunkt der bisherigen Auszahlungen</translation>
    </message>
    <message>
        <source>Cash for owning</source>
        <translation>Auszahlungen bei Kauf</translation>
    </message>
    <message>
        <source>Cash for renting the hours used</source>
        <translation>Auszahlungen bei Miete der genutzten Stunden</translation>
    </message>
    <message numerus="yes">
        <source>Not within %n month(s).</source>
        <translation>
            <numerusform>Nicht binnen %n Monat.</numerusform>
            <numerusform>Nicht binnen %n Monaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cash for %1</source>
        <translation>Auszahlungen für %1</translation>
    </message>
    <message>
        <source>Against %1, as on the Compare page.</source>
        <translation>Gegenüber %1, wie auf der Seite Vergleich.</translation>
    </message>
    <message>
        <source>Busy hours of the owned accelerators</source>
        <translation>Laststunden der eigenen Beschleuniger</translation>
    </message>
    <message>
        <source>Owning</source>
        <translation>Kaufen</translation>
    </message>
    <message numerus="yes">
        <source>With %n owned</source>
        <translation>
            <numerusform>Mit %n eigenen Beschleuniger</numerusform>
            <numerusform>Mit %n eigenen Beschleunigern</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of whole nodes with the least TCO</source>
        <translation>Die Zahl ganzer Knoten mit der geringsten TCO</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Gekauft</translation>
    </message>
    <message>
        <source>Owning wins at a use over</source>
        <translation>Kauf lohnt ab Auslastung</translation>
    </message>
    <message>
        <source>Use to beat %1</source>
        <translation>Auslastung, um %1 zu schlagen</translation>
    </message>
    <message>
        <source>Pays back in month</source>
        <translation>Amortisiert in Monat</translation>
    </message>
    <message>
        <source>Month that beats %1</source>
        <translation>Schlägt %1 ab Monat</translation>
    </message>
    <message>
        <source>Best number to own</source>
        <translation>Beste Kaufmenge</translation>
    </message>
    <message>
        <source>Rented at the peak</source>
        <translation>In der Spitze gemietet</translation>
    </message>
    <message>
        <source>Cheapest mix</source>
        <translation>Günstigster Mix</translation>
    </message>
    <message>
        <source>As owned, with peaks rented</source>
        <translation>Wie geplant, Spitzen gemietet</translation>
    </message>
    <message>
        <source>All rented</source>
        <translation>Alles gemietet</translation>
    </message>
    <message>
        <source>All owned</source>
        <translation>Alles gekauft</translation>
    </message>
    <message>
        <source>Its rentals, held in every hour</source>
        <translation>Seine Mieten, durchgehend gehalten</translation>
    </message>
    <message>
        <source>Its rentals, autoscaled</source>
        <translation>Seine Mieten, mit Autoscaling</translation>
    </message>
    <message>
        <source>Hours of holding the peak</source>
        <translation>Stunden, wenn die Spitze vorgehalten wird</translation>
    </message>
    <message>
        <source>If all demand were rented on demand</source>
        <translation>Wenn der ganze Bedarf On-Demand gemietet würde</translation>
    </message>
    <message>
        <source>It needs a demand profile.</source>
        <translation>Dafür ist ein Bedarfsprofil nötig.</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Nicht benötigt</translation>
    </message>
    <message>
        <source>Accelerators not needed</source>
        <translation>Nicht benötigte Beschleuniger</translation>
    </message>
    <message>
        <source>Capacity above the peak of demand</source>
        <translation>Kapazität über dem Spitzenbedarf</translation>
    </message>
    <message>
        <source>Rounding of the quote’s lines</source>
        <translation>Rundung der Angebotspositionen</translation>
    </message>
    <message>
        <source>row %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message>
        <source>The upfront charge again, spread over the months after the term</source>
        <translation>Die Vorabzahlung erneut, verteilt auf die Monate nach der Laufzeit</translation>
    </message>
    <message>
        <source>Cents of the rent that do not divide among its months</source>
        <translation>Rest der Miete, der sich nicht auf die Monate verteilen lässt</translation>
    </message>
    <message>
        <source>Cents of the rent that do not divide among its nodes</source>
        <translation>Rest der Miete, der sich nicht auf die Knoten verteilen lässt</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>%1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>Move %1 to a new rack</source>
        <translation>%1 in ein neues Rack verschieben</translation>
    </message>
    <message numerus="yes">
        <source>Move %n device(s) to other racks</source>
        <translation>
            <numerusform>%n Gerät in andere Racks verschieben</numerusform>
            <numerusform>%n Geräte in andere Racks verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Re-rack</source>
        <translation>Umverteilen</translation>
    </message>
    <message numerus="yes">
        <source>Re-rack, adding %n rack(s)</source>
        <translation>
            <numerusform>Umverteilen, mit %n weiteren Rack</numerusform>
            <numerusform>Umverteilen, mit %n weiteren Racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n rack(s) to other rows</source>
        <translation>
            <numerusform>%n Rack in andere Reihen verschieben</numerusform>
            <numerusform>%n Racks in andere Reihen verschieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n PDU(s)</source>
        <translation>
            <numerusform>%n PDU hinzufügen</numerusform>
            <numerusform>%n PDUs hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n CDU(s)</source>
        <translation>
            <numerusform>%n CDU hinzufügen</numerusform>
            <numerusform>%n CDUs hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Set “%1” to %2</source>
        <translation>„%1“ auf %2 setzen</translation>
    </message>
    <message>
        <source>Choose the layout automatically</source>
        <translation>Aufteilung automatisch wählen</translation>
    </message>
    <message>
        <source>Price of an accelerator-hour</source>
        <translation>Preis einer Beschleunigerstunde</translation>
    </message>
    <message>
        <source>The price list has no on-demand price for this accelerator. Enter a rent to compare.</source>
        <translation>Die Preisliste hat für diesen Beschleuniger keinen On-Demand-Preis. Geben Sie eine Vergleichsmiete ein.</translation>
    </message>
    <message>
        <source>The median on-demand list price, which is that of %1.</source>
        <translation>Der Median der On-Demand-Listenpreise; es ist der von %1.</translation>
    </message>
    <message>
        <source>The price list is in US dollars. Set fx.USD, or enter a rent to compare.</source>
        <translation>Die Preisliste lautet auf US-Dollar. Setzen Sie fx.USD oder geben Sie eine Vergleichsmiete ein.</translation>
    </message>
    <message>
        <source>Peaks follow from a demand profile, and the project has none.</source>
        <translation>Spitzen ergeben sich aus einem Bedarfsprofil, und das Projekt hat keines.</translation>
    </message>
    <message>
        <source>The scenario has no accelerators to add peaks to.</source>
        <translation>Das Szenario hat keine Beschleuniger, zu denen Spitzen hinzukommen könnten.</translation>
    </message>
    <message numerus="yes">
        <source>The scenario’s %n accelerator(s) already cover the peak.</source>
        <translation>
            <numerusform>%n Beschleuniger des Szenarios deckt die Spitze bereits.</numerusform>
            <numerusform>Die %n Beschleuniger des Szenarios decken die Spitze bereits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter a rent to compare.</source>
        <translation>Geben Sie eine Vergleichsmiete ein.</translation>
    </message>
    <message>
        <source>Rented peaks</source>
        <translation>Gemietete Spitzen</translation>
    </message>
    <message>
        <source>The price list is in US dollars. Set fx.USD first.</source>
        <translation>Die Preisliste lautet auf US-Dollar. Setzen Sie zuerst fx.USD.</translation>
    </message>
    <message>
        <source>Average power that telemetry implies</source>
        <translation>Mittlere Leistung laut Telemetrie</translation>
    </message>
    <message>
        <source>No power has been measured.</source>
        <translation>Es wurde keine Leistung gemessen.</translation>
    </message>
    <message>
        <source>The power was measured on %1, not on %2.</source>
        <translation>Die Leistung wurde an %1 gemessen, nicht an %2.</translation>
    </message>
    <message>
        <source>The power was measured at %1 use, and the scenario plans for %2.</source>
        <translation>Die Leistung wurde bei %1 Auslastung gemessen, das Szenario plant mit %2.</translation>
    </message>
    <message>
        <source>Measured power of an accelerator</source>
        <translation>Gemessene Leistung eines Beschleunigers</translation>
    </message>
    <message>
        <source>All but the accelerators, which is not measured</source>
        <translation>Alles außer den Beschleunigern, nicht gemessen</translation>
    </message>
    <message>
        <source>%1 has a rate of its own for %2. Clear that on its Cost page first.</source>
        <translation>%1 hat einen eigenen Kurs für %2. Löschen Sie ihn zuerst auf der Seite Kosten.</translation>
    </message>
    <message>
        <source>Enter the rate of %1, to convert what you entered in it.</source>
        <translation>Geben Sie den Kurs für %1 ein, damit Ihre Eingaben in dieser Währung umgerechnet werden.</translation>
    </message>
    <message>
        <source>One %1 is too much for an empty rack like %2. %3: it needs %4, and the limit is %5.</source>
        <translation>Schon ein %1 ist zu viel für ein leeres Rack wie %2. %3: Nötig sind %4, die Grenze ist %5.</translation>
    </message>
    <message>
        <source>A %1 draws %2 and cannot be split.</source>
        <translation>Ein %1 nimmt %2 auf und lässt sich nicht teilen.</translation>
    </message>
    <message>
        <source>%1 alone is more than a row may take.</source>
        <translation>%1 allein ist mehr, als eine Reihe aufnehmen darf.</translation>
    </message>
    <message>
        <source>draws %1 of the site’s %2</source>
        <translation>nimmt %1 auf, der Standort hat %2</translation>
    </message>
    <message>
        <source>takes %1 of the %2 rack positions</source>
        <translation>belegt %1 der %2 Rack-Stellplätze</translation>
    </message>
    <message>
        <source>costs %1 against a budget of %2</source>
        <translation>kostet %1 bei einem Budget von %2</translation>
    </message>
    <message>
        <source>has %1 accelerators, and %2 are allowed</source>
        <translation>hat %1 Beschleuniger, erlaubt sind %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>One has more than %1 accelerators.</source>
        <translation>Schon ein System hat mehr als %1 Beschleuniger.</translation>
    </message>
    <message>
        <source>Its speed is unknown: the catalog lacks a rate.</source>
        <translation>Das Tempo ist unbekannt: Im Katalog fehlt eine Rate.</translation>
    </message>
    <message>
        <source>No number up to %1 accelerators is fast enough.</source>
        <translation>Keine Anzahl bis %1 Beschleuniger ist schnell genug.</translation>
    </message>
    <message>
        <source>It takes no requests within the targets.</source>
        <translation>Es bedient keine Anfragen innerhalb der Ziele.</translation>
    </message>
    <message>
        <source>It takes at least %1 of them, and their TCO alone is %2.</source>
        <translation>Nötig sind mindestens %1 davon, und allein deren TCO beträgt %2.</translation>
    </message>
    <message>
        <source>A cluster that is fast enough %1.</source>
        <translation>Ein ausreichend schneller Cluster %1.</translation>
    </message>
    <message>
        <source>With its fabric and storage, no number of them is fast enough.</source>
        <translation>Mit Fabric und Storage ist keine Anzahl davon schnell genug.</translation>
    </message>
    <message>
        <source>All that is said here is for “%1” alone; with the other workloads, the limits must rise further.</source>
        <translation>Alle Angaben hier gelten für „%1“ allein; mit den anderen Workloads müssen die Grenzen weiter steigen.</translation>
    </message>
    <message>
        <source>Bring water to the site</source>
        <translation>Wasser zum Standort legen</translation>
    </message>
    <message>
        <source>%1: %2 instead of %3</source>
        <translation>%1: %2 statt %3</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Site power</source>
        <translation>Standortleistung</translation>
    </message>
    <message>
        <source>Power a rack</source>
        <translation>Leistung je Rack</translation>
    </message>
    <message>
        <source>Rack positions</source>
        <translation>Rack-Stellplätze</translation>
    </message>
    <message>
        <source>No water</source>
        <translation>Kein Wasser</translation>
    </message>
    <message>
        <source>Most GPUs</source>
        <translation>GPUs höchstens</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>The project has no workload to size a cluster for.</source>
        <translation>Das Projekt hat keinen Workload, für den ein Cluster ausgelegt werden könnte.</translation>
    </message>
    <message>
        <source>Catalog prices are in US dollars, so sizing needs their exchange rate, fx.USD.</source>
        <translation>Katalogpreise lauten auf US-Dollar; die Auslegung braucht daher den Wechselkurs fx.USD.</translation>
    </message>
    <message>
        <source>%1 for one rack is more than the whole site’s %2.</source>
        <translation>%1 für ein Rack ist mehr als die %2 des ganzen Standorts.</translation>
    </message>
    <message>
        <source>Month %1 lies past the horizon of %2.</source>
        <translation>Monat %1 liegt außerhalb des Zeitraums (%2).</translation>
    </message>
    <message>
        <source>No deadline is set, so a run may take all of the %1.</source>
        <translation>Es ist keine Frist gesetzt, ein Lauf darf also den ganzen Zeitraum (%1) dauern.</translation>
    </message>
    <message>
        <source>The deadline lies past the %1 that are costed.</source>
        <translation>Die Frist reicht über den berechneten Zeitraum (%1) hinaus.</translation>
    </message>
    <message>
        <source>No request rate is set, so one replica will do.</source>
        <translation>Es ist keine Anfragerate gesetzt, daher genügt ein Replikat.</translation>
    </message>
    <message>
        <source>No time between tokens is set, so batches are as large and as slow as memory allows.</source>
        <translation>Es ist keine Zeit zwischen Token gesetzt, daher werden Batches so groß und langsam, wie der Speicher erlaubt.</translation>
    </message>
    <message>
        <source>The first token waits for the whole prompt, yet it is given less time than the next.</source>
        <translation>Das erste Token wartet auf den ganzen Prompt, bekommt aber weniger Zeit als das nächste.</translation>
    </message>
    <message>
        <source>A sweep is KEY=FROM:TO:STEP, not “%1”.</source>
        <translation>Eine Wertereihe hat die Form KEY=FROM:TO:STEP, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 is not a number, so it cannot be swept.</source>
        <translation>%1 ist keine Zahl und lässt sich daher nicht variieren.</translation>
    </message>
    <message>
        <source>The step must be a number that leads from %1 to %2, not “%3”.</source>
        <translation>Die Schrittweite muss eine Zahl sein, die von %1 nach %2 führt, nicht „%3“.</translation>
    </message>
    <message>
        <source>A sweep has at most %1 values. Take a larger step.</source>
        <translation>Eine Wertereihe hat höchstens %1 Werte. Wählen Sie eine größere Schrittweite.</translation>
    </message>
    <message>
        <source>Estimated prices</source>
        <translation>Geschätzte Preise</translation>
    </message>
    <message numerus="yes">
        <source>With %n more node(s): %1</source>
        <translation>
            <numerusform>Mit %n weiteren Knoten: %1</numerusform>
            <numerusform>Mit %n weiteren Knoten: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more CDU(s)</source>
        <translation>
            <numerusform>%n weitere CDU</numerusform>
            <numerusform>%n weitere CDUs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no CDU</source>
        <translation>%1 ohne CDU</translation>
    </message>
    <message>
        <source>%1 to air, and the rows in use remove %2</source>
        <translation>%1 in die Luft, die genutzten Reihen führen %2 ab</translation>
    </message>
    <message>
        <source>The capacity is not known.</source>
        <translation>Die Kapazität ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The power of a part is unknown.</source>
        <translation>Die Leistung eines Bauteils ist unbekannt.</translation>
    </message>
    <message>
        <source>%1. It may be sooner. %2</source>
        <translation>%1. Möglicherweise früher. %2</translation>
    </message>
    <message>
        <source>The site states no power.</source>
        <translation>Für den Standort ist keine Leistung angegeben.</translation>
    </message>
    <message>
        <source>%1 of the site’s %2</source>
        <translation>%1 von %2 des Standorts</translation>
    </message>
    <message>
        <source>The site states no air cooling a row.</source>
        <translation>Für den Standort ist keine Luftkühlung je Reihe angegeben.</translation>
    </message>
    <message>
        <source>The site states no rack positions.</source>
        <translation>Für den Standort sind keine Rack-Stellplätze angegeben.</translation>
    </message>
    <message>
        <source>%1 of the site’s %2 rack positions</source>
        <translation>%1 von %2 Rack-Stellplätzen des Standorts</translation>
    </message>
    <message>
        <source>Switch ports</source>
        <translation>Switch-Ports</translation>
    </message>
    <message>
        <source>The plan has no switches.</source>
        <translation>Der Plan hat keine Switches.</translation>
    </message>
    <message numerus="yes">
        <source>%n more switch(es)</source>
        <translation>
            <numerusform>%n weiterer Switch</numerusform>
            <numerusform>%n weitere Switches</numerusform>
        </translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>The workload does not run, or its speed is not known.</source>
        <translation>Der Workload läuft nicht, oder sein Tempo ist unbekannt.</translation>
    </message>
    <message>
        <source>Demand reaches %1, against %2</source>
        <translation>Der Bedarf erreicht %1, vorhanden sind %2</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message numerus="yes">
        <source>%n rack(s) go live</source>
        <translation>
            <numerusform>%n Rack geht in Betrieb</numerusform>
            <numerusform>%n Racks gehen in Betrieb</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs out</source>
        <translation>Geht aus</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Reicht</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>as quoted</source>
        <translation>laut Angebot</translation>
    </message>
    <message>
        <source>%1 is not feasible: %2</source>
        <translation>%1 ist nicht machbar: %2</translation>
    </message>
    <message>
        <source>%1 is not feasible (%2).</source>
        <translation>%1 ist nicht machbar (%2).</translation>
    </message>
    <message>
        <source>%1 has no accelerators.</source>
        <translation>%1 hat keine Beschleuniger.</translation>
    </message>
    <message>
        <source>The cost of the work on %1 is unknown.</source>
        <translation>Die Kosten der Arbeit bei %1 sind unbekannt.</translation>
    </message>
    <message>
        <source>The cost of %1 is incomplete: it lacks %2.</source>
        <translation>Die Kosten von %1 sind unvollständig. Es fehlt: %2.</translation>
    </message>
    <message>
        <source>%1 wins: the same work costs %2 less than with %3.</source>
        <translation>%1 gewinnt: Dieselbe Arbeit kostet %2 weniger als bei %3.</translation>
    </message>
    <message>
        <source>%1 wins: it needs %2 less cash than %3.</source>
        <translation>%1 gewinnt: Die Auszahlungen sind %2 geringer als bei %3.</translation>
    </message>
    <message>
        <source>%1 wins: a used accelerator-hour costs %2 less than with %3.</source>
        <translation>%1 gewinnt: Eine genutzte Beschleunigerstunde kostet %2 weniger als bei %3.</translation>
    </message>
    <message>
        <source>%1 wins: its TCO is %2 below that of %3.</source>
        <translation>%1 gewinnt: Die TCO liegt %2 unter der von %3.</translation>
    </message>
    <message>
        <source>%1 and %2 tie within the model’s error.</source>
        <translation>%1 und %2 liegen im Rahmen des Modellfehlers gleichauf.</translation>
    </message>
    <message>
        <source>%1 needs %2 less cash.</source>
        <translation>Bei %1 sind die Auszahlungen %2 geringer.</translation>
    </message>
    <message>
        <source>There is one scenario. Import a quote or copy the scenario to compare.</source>
        <translation>Es gibt nur ein Szenario. Importieren Sie zum Vergleich ein Angebot oder kopieren Sie das Szenario.</translation>
    </message>
    <message>
        <source>No scenario is both feasible and fully priced. %1 leads, but cannot be chosen yet.</source>
        <translation>Kein Szenario ist machbar und zugleich vollständig bepreist. %1 führt, ist aber noch nicht wählbar.</translation>
    </message>
    <message>
        <source>%1 wins as the only scenario that is feasible and fully priced.</source>
        <translation>%1 gewinnt als einziges machbares und vollständig bepreistes Szenario.</translation>
    </message>
    <message>
        <source>%1 ranks second. %2 passes %3 if that runs more than %4 slower than assumed: ask for benchmarks.</source>
        <translation>%1 liegt auf Platz zwei. %2 überholt %3, wenn es dort um mehr als %4 langsamer läuft als angenommen: Bitten Sie um Benchmarks.</translation>
    </message>
    <message>
        <source>%1 wins if %2 runs more than %3 slower than assumed: ask both for a benchmark.</source>
        <translation>%1 gewinnt, wenn %2 um mehr als %3 langsamer läuft als angenommen: Bitten Sie beide um einen Benchmark.</translation>
    </message>
    <message>
        <source>%1 wins if %2 runs more than %3 slower than assumed.</source>
        <translation>%1 gewinnt, wenn %2 um mehr als %3 langsamer läuft als angenommen.</translation>
    </message>
    <message>
        <source>%1 needs the least cash.</source>
        <translation>%1 hat die geringsten Auszahlungen.</translation>
    </message>
    <message>
        <source>%1 has the lowest TCO.</source>
        <translation>%1 hat die niedrigste TCO.</translation>
    </message>
    <message>
        <source>“%1” is %2 for %3, but %4 for the site.</source>
        <translation>„%1“ ist für %3 %2, für den Standort aber %4.</translation>
    </message>
    <message>
        <source>%1 is counted over %2 months and %3 over %4, so their totals do not compare.</source>
        <translation>%1 ist über %2 Monate gerechnet, %3 über %4; die Summen sind daher nicht vergleichbar.</translation>
    </message>
    <message>
        <source>%1 has %2 accelerators and %3 has %4, which a total does not weigh.</source>
        <translation>%1 hat %2 Beschleuniger, %3 hat %4; das berücksichtigt eine Summe nicht.</translation>
    </message>
    <message>
        <source>No winner can be named.</source>
        <translation>Ein Sieger lässt sich nicht nennen.</translation>
    </message>
    <message>
        <source>The figures of %1 lack an exchange rate.</source>
        <translation>Den Kennzahlen von %1 fehlt ein Wechselkurs.</translation>
    </message>
    <message>
        <source>This counts %1 missing from the quote of %2.</source>
        <translation>Eingerechnet sind %1, die im Angebot von %2 fehlen.</translation>
    </message>
    <message>
        <source>The TCO of %1 counts on %2 of resale value.</source>
        <translation>Die TCO von %1 setzt %2 Wiederverkaufswert voraus.</translation>
    </message>
    <message>
        <source>The same work would cost %1 less there.</source>
        <translation>Dieselbe Arbeit würde dort %1 weniger kosten.</translation>
    </message>
    <message>
        <source>By this criterion it would cost %1 less.</source>
        <translation>Nach diesem Kriterium würde es %1 weniger kosten.</translation>
    </message>
    <message>
        <source>A re-rack would mend that, if the site has room.</source>
        <translation>Umverteilen würde das beheben, wenn der Standort Platz hat.</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Schritte pro Sekunde</translation>
    </message>
    <message>
        <source>Tokens trained a second</source>
        <translation>Trainierte Token pro Sekunde</translation>
    </message>
    <message>
        <source>Output tokens a second</source>
        <translation>Ausgabe-Token pro Sekunde</translation>
    </message>
    <message>
        <source>The workload does not run.</source>
        <translation>Der Workload läuft nicht.</translation>
    </message>
    <message>
        <source>Demand in month 1</source>
        <translation>Bedarf in Monat 1</translation>
    </message>
    <message>
        <source>No request rate is stated, so it is the planned use of the first capacity.</source>
        <translation>Es ist keine Anfragerate angegeben; daher gilt die geplante Auslastung der ersten Kapazität.</translation>
    </message>
    <message>
        <source>Months gone</source>
        <translation>Vergangene Monate</translation>
    </message>
    <message>
        <source>Demand in month %1</source>
        <translation>Bedarf in Monat %1</translation>
    </message>
    <message>
        <source>In month %1 “%2” outgrows its capacity of %3 requests a second.</source>
        <translation>In Monat %1 übersteigt „%2“ seine Kapazität von %3 Anfragen pro Sekunde.</translation>
    </message>
    <message>
        <source>Optics or cables for %1 links</source>
        <translation>Optiken oder Kabel für Links mit %1</translation>
    </message>
    <message>
        <source>Cabling of %1, whose ports are unknown</source>
        <translation>Verkabelung von %1, dessen Ports unbekannt sind</translation>
    </message>
    <message>
        <source>The power of %1 is unknown, so power, cooling and cost are incomplete.</source>
        <translation>Die Leistung von %1 ist unbekannt; Strom, Kühlung und Kosten sind daher unvollständig.</translation>
    </message>
    <message>
        <source>%1 is announced, not shipping: its figures are provisional.</source>
        <translation>%1 ist angekündigt, aber nicht lieferbar: Die Werte sind vorläufig.</translation>
    </message>
    <message>
        <source>%1 cannot be priced without %2, so the costs are incomplete.</source>
        <translation>Ohne %2 lässt sich %1 nicht bepreisen; die Kosten sind daher unvollständig.</translation>
    </message>
    <message>
        <source>No price is known for %1, so the costs are incomplete.</source>
        <translation>Für %1 ist kein Preis bekannt; die Kosten sind daher unvollständig.</translation>
    </message>
    <message>
        <source>The project has no workload.</source>
        <translation>Das Projekt hat keinen Workload.</translation>
    </message>
    <message>
        <source>No accelerators run the workload.</source>
        <translation>Kein Beschleuniger führt den Workload aus.</translation>
    </message>
    <message>
        <source>Fits in memory</source>
        <translation>Passt in den Speicher</translation>
    </message>
    <message>
        <source>Memory needed on an accelerator</source>
        <translation>Speicherbedarf je Beschleuniger</translation>
    </message>
    <message>
        <source>Memory of an accelerator</source>
        <translation>Speicher eines Beschleunigers</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>This counts nodes that stand idle; an hour of real work costs more.</source>
        <translation>Ungenutzte Knoten zählen mit; eine Stunde echter Arbeit kostet mehr.</translation>
    </message>
    <message>
        <source>Each rail of this job sits on one leaf, so none of its traffic crosses the spines and it does not slow.</source>
        <translation>Jede Rail dieses Jobs liegt auf einem Leaf. Sein Verkehr läuft also nicht über die Spines, und er wird nicht langsamer.</translation>
    </message>
    <message>
        <source>This job’s nodes share a leaf, so none of its traffic crosses the spines and it does not slow.</source>
        <translation>Die Knoten dieses Jobs teilen sich ein Leaf. Sein Verkehr läuft also nicht über die Spines, und er wird nicht langsamer.</translation>
    </message>
    <message>
        <source>This job’s traffic crosses the spines, which carry it more slowly than the adapters could.</source>
        <translation>Der Verkehr dieses Jobs läuft über die Spines, die ihn langsamer übertragen, als die Adapter es könnten.</translation>
    </message>
    <message>
        <source>So little of this job’s traffic crosses the spines that the adapters still set its pace.</source>
        <translation>Von diesem Job läuft so wenig Verkehr über die Spines, dass weiter die Adapter das Tempo bestimmen.</translation>
    </message>
    <message>
        <source>Scale-up to scale-out</source>
        <translation>Scale-up zu Scale-out</translation>
    </message>
    <message>
        <source>No node is wired to a switch.</source>
        <translation>Kein Knoten ist an einen Switch angeschlossen.</translation>
    </message>
    <message>
        <source>The nodes have no accelerators.</source>
        <translation>Die Knoten haben keine Beschleuniger.</translation>
    </message>
    <message>
        <source>A node’s wired adapters, one way</source>
        <translation>Angeschlossene Adapter eines Knotens, eine Richtung</translation>
    </message>
    <message>
        <source>Accelerators in a node</source>
        <translation>Beschleuniger je Knoten</translation>
    </message>
    <message>
        <source>Scale-out rate of an accelerator</source>
        <translation>Scale-out-Rate eines Beschleunigers</translation>
    </message>
    <message>
        <source>One direction on both sides.</source>
        <translation>Auf beiden Seiten eine Richtung.</translation>
    </message>
    <message>
        <source>In switches</source>
        <translation>In Switches</translation>
    </message>
    <message>
        <source>Power of the optics in switches</source>
        <translation>Leistung der Optiken in Switches</translation>
    </message>
    <message>
        <source>It is part of the average power. The peak has it through each switch’s maximum.</source>
        <translation>Sie ist Teil der mittleren Leistung. In der Spitze steckt sie im Höchstwert jedes Switches.</translation>
    </message>
    <message>
        <source>Nodes of this kind</source>
        <translation>Knoten dieser Art</translation>
    </message>
    <message>
        <source>Nodes of all kinds</source>
        <translation>Knoten aller Arten</translation>
    </message>
    <message>
        <source>Their share of the nodes’ price</source>
        <translation>Deren Anteil am Preis der Knoten</translation>
    </message>
    <message>
        <source>Moved in a step, on average</source>
        <translation>Im Mittel je Schritt übertragen</translation>
    </message>
    <message>
        <source>Reads from storage</source>
        <translation>Lesen vom Storage</translation>
    </message>
    <message>
        <source>Checkpoints to storage</source>
        <translation>Checkpoints zum Storage</translation>
    </message>
    <message>
        <source>Tightest link</source>
        <translation>Engster Link</translation>
    </message>
    <message>
        <source>No traffic leaves the nodes.</source>
        <translation>Kein Verkehr verlässt die Knoten.</translation>
    </message>
    <message>
        <source>Share of a step for which that link is busy</source>
        <translation>Anteil eines Schritts, in dem dieser Link belegt ist</translation>
    </message>
    <message>
        <source>A rented node’s adapters, one way</source>
        <translation>Adapter eines gemieteten Knotens, eine Richtung</translation>
    </message>
    <message>
        <source>Assumed, as such servers usually have. Ask the provider.</source>
        <translation>Angenommen, wie bei solchen Servern üblich. Fragen Sie den Anbieter.</translation>
    </message>
    <message>
        <source>Read rate of the nodes’ own NVMe</source>
        <translation>Leserate der NVMe in den Knoten</translation>
    </message>
    <message>
        <source>Porting “%1” to %2, in engineer-weeks</source>
        <translation>Portierung von „%1“ auf %2, in Personenwochen</translation>
    </message>
    <message>
        <source>Price of these accelerators against the average</source>
        <translation>Preis dieser Beschleuniger im Verhältnis zum Mittel</translation>
    </message>
    <message>
        <source>Accelerators of the pool that works</source>
        <translation>Beschleuniger des arbeitenden Pools</translation>
    </message>
    <message>
        <source>Nothing runs the workloads.</source>
        <translation>Nichts führt die Workloads aus.</translation>
    </message>
    <message numerus="yes">
        <source>This is after the horizon of %n month(s), so it is checked but not costed.</source>
        <translation>
            <numerusform>Das liegt nach dem Zeitraum von %n Monat und wird daher geprüft, aber nicht bepreist.</numerusform>
            <numerusform>Das liegt nach dem Zeitraum von %n Monaten und wird daher geprüft, aber nicht bepreist.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>At this phase’s speed, and the average cost of an hour over all phases.</source>
        <translation>Beim Tempo dieser Phase und den mittleren Kosten einer Stunde über alle Phasen.</translation>
    </message>
    <message>
        <source>Speed of an accelerator against the headline</source>
        <translation>Tempo eines Beschleunigers im Verhältnis zur Hauptphase</translation>
    </message>
    <message>
        <source>Used accelerator-hours, at the headline speed</source>
        <translation>Genutzte Beschleunigerstunden, im Tempo der Hauptphase</translation>
    </message>
    <message>
        <source>TCO of such an hour</source>
        <translation>TCO einer solchen Stunde</translation>
    </message>
    <message>
        <source>The average over the work of all phases.</source>
        <translation>Das Mittel über die Arbeit aller Phasen.</translation>
    </message>
    <message>
        <source>The most of any phase: %1.</source>
        <translation>Der höchste Wert aller Phasen: %1.</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>Im Plan</translation>
    </message>
    <message>
        <source>Not all of the %1 nodes run under a power cap, so all are counted at full power.</source>
        <translation>Nicht alle Knoten vom Typ %1 laufen mit Leistungsgrenze; daher zählen alle mit voller Leistung.</translation>
    </message>
    <message>
        <source>Usable, after protection</source>
        <translation>Nutzbar, nach Absicherung</translation>
    </message>
    <message>
        <source>Usable storage</source>
        <translation>Nutzbarer Storage</translation>
    </message>
    <message>
        <source>Data sets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>One checkpoint of each job</source>
        <translation>Ein Checkpoint je Job</translation>
    </message>
    <message>
        <source>Recent checkpoints</source>
        <translation>Jüngste Checkpoints</translation>
    </message>
    <message>
        <source>Archived checkpoints</source>
        <translation>Archivierte Checkpoints</translation>
    </message>
    <message>
        <source>Working tiers, to the fill limit</source>
        <translation>Arbeits-Storage, bis zur Füllgrenze</translation>
    </message>
    <message>
        <source>Needed on the working tiers</source>
        <translation>Bedarf im Arbeits-Storage</translation>
    </message>
    <message>
        <source>The working storage holds %1 up to its fill limit, but data and checkpoints need %2.</source>
        <translation>Der Arbeits-Storage fasst bis zur Füllgrenze %1, aber Daten und Checkpoints brauchen %2.</translation>
    </message>
    <message>
        <source>Cold tier, to the fill limit</source>
        <translation>Kalter Storage, bis zur Füllgrenze</translation>
    </message>
    <message>
        <source>Needed on the cold tier</source>
        <translation>Bedarf im kalten Storage</translation>
    </message>
    <message>
        <source>The cold tier holds %1 up to its fill limit, but data and archived checkpoints need %2.</source>
        <translation>Der kalte Storage fasst bis zur Füllgrenze %1, aber Daten und archivierte Checkpoints brauchen %2.</translation>
    </message>
    <message>
        <source>Local NVMe in the nodes</source>
        <translation>Lokale NVMe in den Knoten</translation>
    </message>
    <message>
        <source>The plan has no storage, so reading data and writing checkpoints are left out of the step.</source>
        <translation>Der Plan hat keinen Storage; das Lesen der Daten und das Schreiben der Checkpoints fehlen daher im Schritt.</translation>
    </message>
    <message>
        <source>The nodes reach no storage, so reading data and writing checkpoints are left out of the step.</source>
        <translation>Die Knoten erreichen keinen Storage; das Lesen der Daten und das Schreiben der Checkpoints fehlen daher im Schritt.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Read rate of a node</source>
        <translation>Leserate eines Knotens</translation>
    </message>
    <message>
        <source>From the nodes’ own NVMe.</source>
        <translation>Von der NVMe in den Knoten.</translation>
    </message>
    <message>
        <source>Limited by: %1.</source>
        <translation>Begrenzt durch: %1.</translation>
    </message>
    <message>
        <source>Step, without storage</source>
        <translation>Schritt, ohne Storage</translation>
    </message>
    <message>
        <source>Read in a step</source>
        <translation>Je Schritt gelesen</translation>
    </message>
    <message>
        <source>To keep the job busy</source>
        <translation>Um den Job auszulasten</translation>
    </message>
    <message>
        <source>Read rate that a node needs</source>
        <translation>Nötige Leserate eines Knotens</translation>
    </message>
    <message>
        <source>A node of “%1” can read %2 but needs %3.</source>
        <translation>Ein Knoten von „%1“ kann %2 lesen, braucht aber %3.</translation>
    </message>
    <message>
        <source>“%1” spends more time on checkpoints than on anything else: each takes %2.</source>
        <translation>„%1“ verbringt mehr Zeit mit Checkpoints als mit allem anderen: Jeder dauert %2.</translation>
    </message>
    <message>
        <source>Reading from the cold tier</source>
        <translation>Lesen vom kalten Storage</translation>
    </message>
    <message>
        <source>Writing to the working tiers</source>
        <translation>Schreiben in den Arbeits-Storage</translation>
    </message>
    <message>
        <source>Staging the data from the cold tier</source>
        <translation>Bereitstellen der Daten vom kalten Storage</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) of %1, worth %2, would stand idle: not wired to the rest, or left over by the layout.</source>
        <translation>
            <numerusform>%n Knoten von %1 im Wert von %2 bliebe ungenutzt: nicht mit den übrigen verbunden oder bei der Aufteilung übrig.</numerusform>
            <numerusform>%n Knoten von %1 im Wert von %2 blieben ungenutzt: nicht mit den übrigen verbunden oder bei der Aufteilung übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No workload runs on the %n node(s) of %1, worth %2.</source>
        <translation>
            <numerusform>Auf %n Knoten von %1 im Wert von %2 läuft kein Workload.</numerusform>
            <numerusform>Auf den %n Knoten von %1 im Wert von %2 läuft kein Workload.</numerusform>
        </translation>
    </message>
    <message>
        <source>The workloads on %1 ask for %2 of it.</source>
        <translation>Die Workloads auf %1 verlangen %2 davon.</translation>
    </message>
    <message>
        <source>The share of “%1” in %2 comes to no whole node.</source>
        <translation>Der Anteil von „%1“ an %2 ergibt keinen ganzen Knoten.</translation>
    </message>
    <message numerus="yes">
        <source>%n rented node(s) of %1 would stand idle.</source>
        <translation>
            <numerusform>%n gemieteter Knoten von %1 bliebe ungenutzt.</numerusform>
            <numerusform>%n gemietete Knoten von %1 blieben ungenutzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan has no accelerators to run “%1” on.</source>
        <translation>Der Plan hat keine Beschleuniger, auf denen „%1“ laufen könnte.</translation>
    </message>
    <message>
        <source>Links to the cores</source>
        <translation>Links zu den Cores</translation>
    </message>
    <message>
        <source>Uplinks of %1</source>
        <translation>Uplinks von %1</translation>
    </message>
    <message>
        <source>Node to leaf</source>
        <translation>Knoten zu Leaf</translation>
    </message>
    <message>
        <source>Leaf to spine</source>
        <translation>Leaf zu Spine</translation>
    </message>
    <message>
        <source>Spine to core</source>
        <translation>Spine zu Core</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiteres Gerät</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>compute fabric</source>
        <translation>Compute-Netz</translation>
    </message>
    <message>
        <source>storage network</source>
        <translation>Storage-Netz</translation>
    </message>
    <message>
        <source>management network</source>
        <translation>Management-Netz</translation>
    </message>
    <message>
        <source>No management switch reaches the nodes’ controllers.</source>
        <translation>Kein Management-Switch erreicht die Controller der Knoten.</translation>
    </message>
    <message>
        <source>%1 cannot join the %2, which speaks %3.</source>
        <translation>Das %2 spricht %3 und passt daher nicht für %1.</translation>
    </message>
    <message>
        <source>The %1 has no free ports for %2.</source>
        <translation>Das %1 hat keine freien Ports für %2.</translation>
    </message>
    <message>
        <source>The switches of the %1 are slower than the adapters of %2.</source>
        <translation>Die Switches im %1 sind langsamer als die Adapter dieser Geräte: %2.</translation>
    </message>
    <message>
        <source>In the %1, nothing is wired to %2.</source>
        <translation>Im %1 ist nichts an %2 angeschlossen.</translation>
    </message>
    <message>
        <source>Each node has links to both switches of the %1, but nothing joins the two.</source>
        <translation>Jeder Knoten hat Links zu beiden Switches im %1, aber nichts verbindet die beiden.</translation>
    </message>
    <message>
        <source>The %1 has leaves with no link to a spine, so they cannot reach one another.</source>
        <translation>Das %1 hat Leaves ohne Link zu einem Spine; sie erreichen einander daher nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%1 leaves share %n spine(s): the %2 is %3 oversubscribed.</source>
        <translation>
            <numerusform>%1 Leaves teilen sich %n Spine: Das %2 ist %3 überbucht.</numerusform>
            <numerusform>%1 Leaves teilen sich %n Spines: Das %2 ist %3 überbucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>A spine cannot reach all %1 leaves of the %2: it needs a third tier.</source>
        <translation>Ein Spine erreicht nicht alle %1 Leaves im %2: Es braucht eine dritte Stufe.</translation>
    </message>
    <message>
        <source>%1 speaks %2, but the network’s policy asks for %3.</source>
        <translation>%1 spricht %2, aber die Vorgabe des Netzes verlangt %3.</translation>
    </message>
    <message>
        <source>%1 speaks %2, but the adapters of %3 need %4.</source>
        <translation>%1 spricht %2, aber die Adapter von %3 brauchen %4.</translation>
    </message>
    <message>
        <source>%1 has too few ports to join this many nodes, even in three tiers.</source>
        <translation>%1 hat zu wenige Ports, um so viele Knoten zu verbinden, selbst in drei Stufen.</translation>
    </message>
    <message>
        <source>%1 (%2) can.</source>
        <translation>%1 (%2) kann es.</translation>
    </message>
    <message>
        <source>Nor can any switch in the catalog at this link rate; try two planes or more oversubscription.</source>
        <translation>Bei dieser Link-Rate kann es auch kein anderer Switch im Katalog; versuchen Sie zwei Ebenen oder mehr Überbuchung.</translation>
    </message>
    <message>
        <source>The ports of %1 run at %2, so a link cannot run at %3.</source>
        <translation>Die Ports von %1 laufen mit %2; ein Link kann daher nicht mit %3 laufen.</translation>
    </message>
    <message>
        <source>leaf %1</source>
        <translation>Leaf %1</translation>
    </message>
    <message>
        <source>spine %1</source>
        <translation>Spine %1</translation>
    </message>
    <message>
        <source>core %1</source>
        <translation>Core %1</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Link rate</source>
        <translation>Link-Rate</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>One switch joins every node.</source>
        <translation>Ein Switch verbindet alle Knoten.</translation>
    </message>
    <message>
        <source>In each plane, one switch joins every node.</source>
        <translation>In jeder Ebene verbindet ein Switch alle Knoten.</translation>
    </message>
    <message>
        <source>%1 has no link to a spine.</source>
        <translation>%1 hat keinen Link zu einem Spine.</translation>
    </message>
    <message>
        <source>From nodes into %1</source>
        <translation>Von den Knoten zu %1</translation>
    </message>
    <message>
        <source>From %1 to the spines</source>
        <translation>Von %1 zu den Spines</translation>
    </message>
    <message>
        <source>Spines to cores</source>
        <translation>Spines zu Cores</translation>
    </message>
    <message>
        <source>Bisection bandwidth</source>
        <translation>Bisektionsbandbreite</translation>
    </message>
    <message>
        <source>From nodes into the leaves</source>
        <translation>Von den Knoten zu den Leaves</translation>
    </message>
    <message>
        <source>Passed on to the spines</source>
        <translation>An die Spines weitergegeben</translation>
    </message>
    <message>
        <source>Passed on to the cores</source>
        <translation>An die Cores weitergegeben</translation>
    </message>
    <message>
        <source>In one direction.</source>
        <translation>In einer Richtung.</translation>
    </message>
    <message>
        <source>Leaf switches</source>
        <translation>Leaf-Switches</translation>
    </message>
    <message>
        <source>Spine switches</source>
        <translation>Spine-Switches</translation>
    </message>
    <message>
        <source>Core switches</source>
        <translation>Core-Switches</translation>
    </message>
    <message>
        <source>Node–leaf links</source>
        <translation>Links Knoten–Leaf</translation>
    </message>
    <message>
        <source>Leaf–spine links</source>
        <translation>Links Leaf–Spine</translation>
    </message>
    <message>
        <source>Spine–core links</source>
        <translation>Links Spine–Core</translation>
    </message>
    <message>
        <source>What the adapters would send over them</source>
        <translation>Was die Adapter darüber senden würden</translation>
    </message>
    <message>
        <source>From the max-min fair rates of all flows.</source>
        <translation>Aus den max-min-fairen Raten aller Flüsse.</translation>
    </message>
    <message>
        <source>Load on the spines against the adapters</source>
        <translation>Last der Spines im Verhältnis zu den Adaptern</translation>
    </message>
    <message>
        <source>A pod’s links to the cores, one way</source>
        <translation>Links eines Pods zu den Cores, eine Richtung</translation>
    </message>
    <message>
        <source>A leaf group’s uplinks, one way</source>
        <translation>Uplinks einer Leaf-Gruppe, eine Richtung</translation>
    </message>
    <message>
        <source>Rate that flows can use</source>
        <translation>Für Flüsse nutzbare Rate</translation>
    </message>
    <message>
        <source>Sent in a step</source>
        <translation>Je Schritt gesendet</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Rate, one way</source>
        <translation>Rate, eine Richtung</translation>
    </message>
    <message>
        <source>The storage units</source>
        <translation>Die Storage-Einheiten</translation>
    </message>
    <message>
        <source>The storage network</source>
        <translation>Das Storage-Netz</translation>
    </message>
    <message>
        <source>The nodes’ adapters</source>
        <translation>Die Adapter der Knoten</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Their links</source>
        <translation>Deren Links</translation>
    </message>
    <message>
        <source>The slowest node’s storage links</source>
        <translation>Storage-Links des langsamsten Knotens</translation>
    </message>
    <message>
        <source>A node’s max-min fair share of the uplinks</source>
        <translation>Max-min-fairer Anteil eines Knotens an den Uplinks</translation>
    </message>
    <message>
        <source>Storage read rate</source>
        <translation>Leserate des Storage</translation>
    </message>
    <message>
        <source>Storage write rate</source>
        <translation>Schreibrate des Storage</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>usual with rear doors</source>
        <translation>üblich mit Rücktürkühlern</translation>
    </message>
    <message>
        <source>usual with direct-to-chip cooling</source>
        <translation>üblich mit Direktkühlung der Chips</translation>
    </message>
    <message>
        <source>usual with immersion</source>
        <translation>üblich mit Tauchkühlung</translation>
    </message>
    <message>
        <source>air-cooled rooms; the 2025 Uptime survey averages 1.54</source>
        <translation>luftgekühlte Räume; die Uptime-Umfrage 2025 ergibt im Mittel 1,54</translation>
    </message>
    <message>
        <source>Water retrofit: heat rejection and pipework for %1</source>
        <translation>Wassernachrüstung: Rückkühlung und Rohre für %1</translation>
    </message>
    <message>
        <source>Hours in a year</source>
        <translation>Stunden im Jahr</translation>
    </message>
    <message>
        <source>Energy a year</source>
        <translation>Energie im Jahr</translation>
    </message>
    <message>
        <source>PUE in force</source>
        <translation>Geltender PUE</translation>
    </message>
    <message>
        <source>Carbon a year (CO₂e)</source>
        <translation>Emissionen im Jahr (CO₂e)</translation>
    </message>
    <message>
        <source>Heat to air in BTU/h</source>
        <translation>Wärme an Luft in BTU/h</translation>
    </message>
    <message>
        <source>Heat to air in tons</source>
        <translation>Wärme an Luft in Kältetonnen</translation>
    </message>
    <message>
        <source>Heat to water in BTU/h</source>
        <translation>Wärme an Wasser in BTU/h</translation>
    </message>
    <message>
        <source>Heat to water in tons</source>
        <translation>Wärme an Wasser in Kältetonnen</translation>
    </message>
    <message>
        <source>The floor’s CDUs</source>
        <translation>Die CDUs im Raum</translation>
    </message>
    <message>
        <source>CDUs with one lost</source>
        <translation>CDUs, wenn eine ausfällt</translation>
    </message>
    <message>
        <source>Of the racks that can be told</source>
        <translation>Unter den Racks mit bekannten Werten</translation>
    </message>
    <message>
        <source>a part of this rack lacks a value</source>
        <translation>einem Bauteil dieses Racks fehlt ein Wert</translation>
    </message>
    <message numerus="yes">
        <source>Of %1, on %n feed(s).</source>
        <translation>
            <numerusform>Von %1, an %n Einspeisung.</numerusform>
            <numerusform>Von %1, an %n Einspeisungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of %1.</source>
        <translation>Bei %1.</translation>
    </message>
    <message>
        <source>Most amps a phase</source>
        <translation>Höchster Strom je Phase</translation>
    </message>
    <message>
        <source>Most amps after a loss</source>
        <translation>Höchster Strom nach Ausfall</translation>
    </message>
    <message>
        <source>Greatest floor load</source>
        <translation>Größte Bodenlast</translation>
    </message>
    <message>
        <source>Peak power with cooling</source>
        <translation>Spitzenleistung mit Kühlung</translation>
    </message>
    <message>
        <source>Cooling type</source>
        <translation>Kühlungsart</translation>
    </message>
    <message>
        <source>That of the racks which draw most of the power.</source>
        <translation>Die der Racks, die den Großteil der Leistung aufnehmen.</translation>
    </message>
    <message>
        <source>Total weight</source>
        <translation>Gesamtgewicht</translation>
    </message>
    <message>
        <source>Water retrofit</source>
        <translation>Wassernachrüstung</translation>
    </message>
    <message>
        <source>Circuit capacity</source>
        <translation>Kapazität des Stromkreises</translation>
    </message>
    <message>
        <source>One feed: %1</source>
        <translation>Eine Einspeisung: %1</translation>
    </message>
    <message>
        <source>Coolant units</source>
        <translation>CDUs</translation>
    </message>
    <message>
        <source>Power a row</source>
        <translation>Leistung je Reihe</translation>
    </message>
    <message>
        <source>Air cooling a row</source>
        <translation>Luftkühlung je Reihe</translation>
    </message>
    <message>
        <source>Allowed by: %1</source>
        <translation>Erlaubt durch: %1</translation>
    </message>
    <message>
        <source>Facility water</source>
        <translation>Kühlwasser</translation>
    </message>
    <message>
        <source>The site has no water</source>
        <translation>Der Standort hat kein Wasser</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>The site is too warm for these nodes</source>
        <translation>Der Standort ist für diese Knoten zu warm</translation>
    </message>
    <message>
        <source>Positions taken</source>
        <translation>Belegte Stellplätze</translation>
    </message>
    <message>
        <source>Free positions</source>
        <translation>Freie Stellplätze</translation>
    </message>
    <message>
        <source>In a new rack like the plan’s</source>
        <translation>In einem neuen Rack wie im Plan</translation>
    </message>
    <message>
        <source>Their heat</source>
        <translation>Deren Wärme</translation>
    </message>
    <message>
        <source>Counted as %1, without the switches and storage that they would need.</source>
        <translation>Gezählt als %1, ohne die Switches und den Storage, die dazu nötig wären.</translation>
    </message>
    <message>
        <source>Room in the racks as they stand</source>
        <translation>Platz in den vorhandenen Racks</translation>
    </message>
    <message>
        <source>For each rack that holds such nodes or is empty, the fewest that any of its own or its row’s limits allows.</source>
        <translation>Je Rack, das solche Knoten enthält oder leer ist: die kleinste Zahl, die eine Grenze des Racks oder seiner Reihe erlaubt.</translation>
    </message>
    <message>
        <source>For each rack of nodes: its feeds after the planned loss or the site’s power a rack, less its peak and the nodes that still fit. It is no more than the site has left.</source>
        <translation>Je Rack mit Knoten: seine Einspeisungen nach dem geplanten Ausfall oder die Leistung je Rack am Standort, abzüglich seiner Spitze und der Knoten, die noch passen. Höchstens so viel, wie der Standort übrig hat.</translation>
    </message>
    <message>
        <source>More nodes that fit the site</source>
        <translation>Weitere Knoten, die der Standort trägt</translation>
    </message>
    <message>
        <source>The site states no limit on power or rack positions.</source>
        <translation>Für den Standort ist keine Grenze für Leistung oder Stellplätze angegeben.</translation>
    </message>
    <message>
        <source>What fills a rack first</source>
        <translation>Was ein Rack zuerst füllt</translation>
    </message>
    <message>
        <source>First limit met</source>
        <translation>Zuerst erreichte Grenze</translation>
    </message>
    <message>
        <source>Stranded power</source>
        <translation>Brachliegende Leistung</translation>
    </message>
    <message>
        <source>Heat that air can take from a rack</source>
        <translation>Wärme, die Luft aus einem Rack abführt</translation>
    </message>
    <message>
        <source>contained aisles, as in NVIDIA’s DGX SuperPOD</source>
        <translation>eingehauste Gänge, wie in NVIDIAs DGX SuperPOD</translation>
    </message>
    <message>
        <source>open aisles take 25 to 30 kW</source>
        <translation>offene Gänge führen 25 bis 30 kW ab</translation>
    </message>
    <message>
        <source>Its power shelves, with one side lost</source>
        <translation>Seine Power-Shelves, wenn eine Seite ausfällt</translation>
    </message>
    <message>
        <source>Average of one</source>
        <translation>Mittel je Stück</translation>
    </message>
    <message>
        <source>One power shelf</source>
        <translation>Ein Power-Shelf</translation>
    </message>
    <message>
        <source>Power at 1 A a phase</source>
        <translation>Leistung bei 1 A je Phase</translation>
    </message>
    <message>
        <source>Caught by rear doors and immersion baths</source>
        <translation>Von Rücktürkühlern und Tauchbädern aufgenommen</translation>
    </message>
    <message>
        <source>For each rack, the lesser of its heat to air and the capacity of its door or bath.</source>
        <translation>Je Rack der kleinere Wert: seine Wärme an Luft oder die Kapazität seiner Tür oder seines Bads.</translation>
    </message>
    <message>
        <source>Peak IT power</source>
        <translation>IT-Spitzenleistung</translation>
    </message>
    <message>
        <source>Average IT power</source>
        <translation>Mittlere IT-Leistung</translation>
    </message>
    <message>
        <source>Heat to water</source>
        <translation>Wärme an Wasser</translation>
    </message>
    <message>
        <source>Heat to air</source>
        <translation>Wärme an Luft</translation>
    </message>
    <message>
        <source>No feeds</source>
        <translation>Keine Einspeisungen</translation>
    </message>
    <message numerus="yes">
        <source>%n feed(s), none lost</source>
        <translation>
            <numerusform>%n Einspeisung, ohne Ausfall</numerusform>
            <numerusform>%n Einspeisungen, ohne Ausfall</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feed(s), with one lost</source>
        <translation>
            <numerusform>%n Einspeisung, eine ausgefallen</numerusform>
            <numerusform>%n Einspeisungen, eine ausgefallen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feed(s), with one side lost</source>
        <translation>
            <numerusform>%n Einspeisung, eine Seite ausgefallen</numerusform>
            <numerusform>%n Einspeisungen, eine Seite ausgefallen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draws %2, but with one side lost its shelves give %3: expect it to throttle then.</source>
        <translation>%1 braucht %2, aber ohne eine Seite liefern seine Shelves %3: Es wird dann wohl drosseln.</translation>
    </message>
    <message>
        <source>Rack %1 draws %2 but has no PDU.</source>
        <translation>Rack %1 braucht %2, hat aber keine PDU.</translation>
    </message>
    <message>
        <source>Rack %1 draws %2; its feeds give %3.</source>
        <translation>Rack %1 braucht %2; seine Einspeisungen liefern %3.</translation>
    </message>
    <message>
        <source>Rack %1 draws %2; with one feed lost, %3 remain.</source>
        <translation>Rack %1 braucht %2; fällt eine Einspeisung aus, bleiben %3.</translation>
    </message>
    <message>
        <source>Rack %1 draws %2; with one side lost, %3 remain.</source>
        <translation>Rack %1 braucht %2; fällt eine Seite aus, bleiben %3.</translation>
    </message>
    <message>
        <source>Rack %1 has %2 cords that need a C19 outlet; its PDUs have %3.</source>
        <translation>Rack %1 hat %2 Kabel, die einen C19-Steckplatz brauchen; seine PDUs haben %3.</translation>
    </message>
    <message>
        <source>Rack %1 has %2 power cords; its PDUs have %3 outlets.</source>
        <translation>Rack %1 hat %2 Stromkabel; seine PDUs haben %3 Steckplätze.</translation>
    </message>
    <message>
        <source>That count is an estimate: check the model.</source>
        <translation>Diese Zahl ist geschätzt: Prüfen Sie das Modell.</translation>
    </message>
    <message>
        <source>Rack %1 draws %2; the site allows %3 a rack.</source>
        <translation>Rack %1 braucht %2; der Standort erlaubt %3 je Rack.</translation>
    </message>
    <message>
        <source>Rack %1 gives %2 of heat to air; the aisle can take %3.</source>
        <translation>Rack %1 gibt %2 Wärme an die Luft ab; der Gang kann %3 abführen.</translation>
    </message>
    <message>
        <source>Tank %1 holds %2 of heat; its bath removes %3.</source>
        <translation>In Tank %1 entstehen %2 Wärme; sein Bad führt %3 ab.</translation>
    </message>
    <message>
        <source>Rack %1 carries %2; it is rated for %3.</source>
        <translation>Rack %1 trägt %2; zugelassen sind %3.</translation>
    </message>
    <message>
        <source>%1 puts %2 on the floor, which bears %3.</source>
        <translation>%1 belastet den Boden mit %2; er trägt %3.</translation>
    </message>
    <message>
        <source>%1 Also exceeded: %2.</source>
        <translation>%1 Ebenfalls überschritten: %2.</translation>
    </message>
    <message>
        <source>The power shelves of %1 are not published, so its feeds cannot be checked.</source>
        <translation>Die Power-Shelves von %1 sind nicht veröffentlicht; seine Einspeisungen lassen sich daher nicht prüfen.</translation>
    </message>
    <message>
        <source>With one side lost, each power shelf of %1 draws %2 a phase at the site’s voltage; such shelves usually take %3.</source>
        <translation>Fällt eine Seite aus, zieht jedes Power-Shelf von %1 bei der Spannung des Standorts %2 je Phase; üblich sind für solche Shelves %3.</translation>
    </message>
    <message>
        <source>%1 is deeper than rack %2.</source>
        <translation>%1 ist tiefer als Rack %2.</translation>
    </message>
    <message numerus="yes">
        <source>In %n rack(s), a lost feed leaves a %1 with %2 of its %3 supplies; it needs %4 for full power.</source>
        <translation>
            <numerusform>In %n Rack bleiben einem %1 nach Ausfall einer Einspeisung %2 seiner %3 Netzteile; für volle Leistung braucht er %4.</numerusform>
            <numerusform>In %n Racks bleiben einem %1 nach Ausfall einer Einspeisung %2 seiner %3 Netzteile; für volle Leistung braucht er %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>a redundant pair, where the catalog gives no count</source>
        <translation>ein redundantes Paar, wo der Katalog keine Zahl nennt</translation>
    </message>
    <message>
        <source>All feeds</source>
        <translation>Alle Einspeisungen</translation>
    </message>
    <message>
        <source>On the busiest feed</source>
        <translation>An der am stärksten belasteten Einspeisung</translation>
    </message>
    <message>
        <source>On what is lost</source>
        <translation>Am ausgefallenen Teil</translation>
    </message>
    <message>
        <source>Supplies after a loss</source>
        <translation>Netzteile nach Ausfall</translation>
    </message>
    <message>
        <source>Of one %1, with its cords spread evenly over the feeds.</source>
        <translation>Für einen %1, dessen Kabel gleichmäßig auf die Einspeisungen verteilt sind.</translation>
    </message>
    <message>
        <source>Supplies for full power</source>
        <translation>Netzteile für volle Leistung</translation>
    </message>
    <message>
        <source>Worked in watts, kelvins and CFM, for air at sea level.</source>
        <translation>Gerechnet in Watt, Kelvin und CFM, für Luft auf Meereshöhe.</translation>
    </message>
    <message>
        <source>Water flow</source>
        <translation>Wasserdurchfluss</translation>
    </message>
    <message>
        <source>Worked in watts, kelvins and litres a minute, for plain water.</source>
        <translation>Gerechnet in Watt, Kelvin und Litern pro Minute, für reines Wasser.</translation>
    </message>
    <message>
        <source>At peak, with the phases balanced and the feeds loaded in proportion to their size.</source>
        <translation>Bei Spitzenlast, mit ausgeglichenen Phasen und nach ihrer Größe belasteten Einspeisungen.</translation>
    </message>
    <message>
        <source>Amps a phase</source>
        <translation>Strom je Phase</translation>
    </message>
    <message>
        <source>Amps a phase after a loss</source>
        <translation>Strom je Phase nach Ausfall</translation>
    </message>
    <message>
        <source>Power cords</source>
        <translation>Stromkabel</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Stellfläche</translation>
    </message>
    <message>
        <source>Floor load</source>
        <translation>Bodenlast</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Einspeisungen</translation>
    </message>
    <message>
        <source>Air cooling</source>
        <translation>Luftkühlung</translation>
    </message>
    <message>
        <source>Immersion bath</source>
        <translation>Tauchbad</translation>
    </message>
    <message>
        <source>Rack load</source>
        <translation>Traglast</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>Höheneinheiten</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Rear doors</source>
        <translation>Rücktürkühler</translation>
    </message>
    <message>
        <source>Direct to chip</source>
        <translation>Direkt am Chip</translation>
    </message>
    <message>
        <source>The equipment draws %1; the site has %2.</source>
        <translation>Die Geräte brauchen %1; der Standort hat %2.</translation>
    </message>
    <message>
        <source>The plan needs %1 rack positions; the site has %2.</source>
        <translation>Der Plan braucht %1 Stellplätze; der Standort hat %2.</translation>
    </message>
    <message>
        <source>Row %1 draws %2; the site allows %3 a row.</source>
        <translation>Reihe %1 braucht %2; der Standort erlaubt %3 je Reihe.</translation>
    </message>
    <message>
        <source>Row %1 is a hot spot: it gives %2 of heat to air, and %3 can be removed.</source>
        <translation>Reihe %1 wird zu heiß: Sie gibt %2 Wärme an die Luft ab, abführen lassen sich %3.</translation>
    </message>
    <message>
        <source>%1 of heat must go to water, but the site has none.</source>
        <translation>%1 Wärme müssen ins Wasser, aber der Standort hat keines.</translation>
    </message>
    <message>
        <source>%1 needs facility water, but the site has none.</source>
        <translation>%1 braucht Kühlwasser, aber der Standort hat keines.</translation>
    </message>
    <message>
        <source>%1 of heat from cold plates has no coolant unit (CDU) to take it.</source>
        <translation>Für %1 Wärme aus Kühlplatten fehlt eine CDU (Kühlmittelverteiler).</translation>
    </message>
    <message>
        <source>Cold plates give the floor’s CDUs %1 of heat; with one CDU lost, %2 remain.</source>
        <translation>Die Kühlplatten geben %1 Wärme an die CDUs im Raum ab; fällt eine CDU aus, bleiben %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n rack(s) would be short of cooling with an in-rack CDU lost.</source>
        <translation>
            <numerusform>%n Rack hätte zu wenig Kühlung, wenn eine CDU im Rack ausfällt.</numerusform>
            <numerusform>%n Racks hätten zu wenig Kühlung, wenn eine CDU im Rack ausfällt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack(s) would take up to %1 feeds; the site brings %2 to a rack.</source>
        <translation>
            <numerusform>%n Rack bräuchte bis zu %1 Einspeisungen; der Standort bietet %2 je Rack.</numerusform>
            <numerusform>%n Racks bräuchten bis zu %1 Einspeisungen; der Standort bietet %2 je Rack.</numerusform>
        </translation>
    </message>
    <message>
        <source>The inlet air is %1; a %2 takes at most %3.</source>
        <translation>Die Zuluft hat %1; ein %2 verträgt höchstens %3.</translation>
    </message>
    <message>
        <source>The coolant is %1; a %2 takes at most %3.</source>
        <translation>Das Kühlmittel hat %1; ein %2 verträgt höchstens %3.</translation>
    </message>
    <message>
        <source>No temperature limit is known for %1, so %2 cannot be checked.</source>
        <translation>Für %1 ist keine Temperaturgrenze bekannt; %2 lassen sich daher nicht prüfen.</translation>
    </message>
    <message>
        <source>Nothing in the racks is wired to a switch, so there are no cables to list.</source>
        <translation>In den Racks ist nichts mit einem Switch verbunden, daher gibt es keine Kabel aufzulisten.</translation>
    </message>
    <message>
        <source>A row is one link. Labels that differ only after the dot are the legs of one cable.</source>
        <translation>Eine Zeile ist ein Link. Beschriftungen, die sich nur nach dem Punkt unterscheiden, sind die Enden eines Kabels.</translation>
    </message>
    <message>
        <source>On a switch, port12/2 is the second link in cage 12. A node’s ports are numbered by network and rail.</source>
        <translation>An einem Switch ist port12/2 der zweite Link in Cage 12. Die Ports eines Knotens sind nach Netz und Rail nummeriert.</translation>
    </message>
    <message>
        <source>Lengths are estimates from the floor plan, rounded up to stock lengths. Measure the trays before ordering.</source>
        <translation>Die Längen sind aus dem Grundriss geschätzt und auf Standardlängen aufgerundet. Messen Sie vor der Bestellung die Trassen.</translation>
    </message>
    <message>
        <source>Power cords, and the links inside a rack-scale system, are not listed.</source>
        <translation>Stromkabel und die Links innerhalb eines Rack-Scale-Systems sind nicht aufgeführt.</translation>
    </message>
    <message>
        <source>“%1” must be one short value</source>
        <translation>„%1“ muss ein einzelner kurzer Wert sein</translation>
    </message>
    <message>
        <source>it has no “%1”</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>“%1” is “%2”, not a plain number such as 2 or 17.5</source>
        <translation>„%1“ ist „%2“ und keine einfache Zahl wie 2 oder 17.5</translation>
    </message>
    <message>
        <source>“%1” is “%2”, not true or false</source>
        <translation>„%1“ ist „%2“ und nicht true oder false</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>„%1“ muss eine Liste sein</translation>
    </message>
    <message>
        <source>“u_height” must be in steps of 0.5</source>
        <translation>„u_height“ muss ein Vielfaches von 0.5 sein</translation>
    </message>
    <message>
        <source>“weight_unit” is “%1”, not kg, g, lb or oz</source>
        <translation>„weight_unit“ ist „%1“ und nicht kg, g, lb oder oz</translation>
    </message>
    <message>
        <source>%1: its ports need both a count and a rate.</source>
        <translation>%1: Die Ports brauchen Anzahl und Rate.</translation>
    </message>
    <message>
        <source>The file gives no watts.</source>
        <translation>Die Datei nennt keine Leistung.</translation>
    </message>
    <message numerus="yes">
        <source>The file gives up to %1 for each of %n power port(s). That is often a supply’s rating, not the draw.</source>
        <translation>
            <numerusform>Die Datei nennt bis zu %1 für %n Stromanschluss. Das ist oft die Nennleistung des Netzteils, nicht die Aufnahme.</numerusform>
            <numerusform>Die Datei nennt bis zu %1 für jeden der %n Stromanschlüsse. Das ist oft die Nennleistung des Netzteils, nicht die Aufnahme.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” holds no device type.</source>
        <translation>„%1“ enthält keinen Gerätetyp.</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 device types.</source>
        <translation>„%1“ enthält mehr als %2 Gerätetypen.</translation>
    </message>
    <message>
        <source>Entry %1 of “%2”</source>
        <translation>Eintrag %1 von „%2“</translation>
    </message>
    <message>
        <source>%1 is not a NetBox device type that can be used: %2.</source>
        <translation>%1 ist kein brauchbarer NetBox-Gerätetyp: %2.</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Compute adapters</source>
        <translation>Compute-Adapter</translation>
    </message>
    <message>
        <source>Storage ports</source>
        <translation>Storage-Ports</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>Rate of each</source>
        <translation>Rate je Port</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>NetBox device type, %1</source>
        <translation>NetBox-Gerätetyp, %1</translation>
    </message>
    <message>
        <source>Entered by the planner</source>
        <translation>Vom Planer eingegeben</translation>
    </message>
    <message>
        <source>%1 is among the device types twice.</source>
        <translation>%1 kommt unter den Gerätetypen zweimal vor.</translation>
    </message>
    <message>
        <source>%1 is already one of your parts. Nothing was imported; --replace overwrites it.</source>
        <translation>%1 gehört bereits zu Ihren Bauteilen. Nichts wurde importiert; --replace überschreibt es.</translation>
    </message>
    <message>
        <source>Name the folder to write into.</source>
        <translation>Geben Sie den Zielordner an.</translation>
    </message>
    <message>
        <source>No earlier file was changed.</source>
        <translation>Keine vorhandene Datei wurde geändert.</translation>
    </message>
    <message>
        <source>Cannot make the folder “%1”.</source>
        <translation>Der Ordner „%1“ lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Cannot replace “%1”: it is read-only, or not a plain file.</source>
        <translation>„%1“ lässt sich nicht ersetzen: Die Datei ist schreibgeschützt oder keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>Cannot replace “%1”: %2. Each file is whole, but only some are new.</source>
        <translation>„%1“ lässt sich nicht ersetzen: %2. Jede Datei ist vollständig, aber nur einige sind neu.</translation>
    </message>
    <message>
        <source>%1 was already in the folder, and does not belong to this plan.</source>
        <translation>%1 lag bereits im Ordner und gehört nicht zu diesem Plan.</translation>
    </message>
    <message>
        <source>Some names of the plan are not valid or distinct as host names. names.csv gives what each became.</source>
        <translation>Einige Namen des Plans sind als Hostnamen ungültig oder nicht eindeutig. names.csv zeigt, was aus jedem wurde.</translation>
    </message>
    <message>
        <source>To fill in: look for %1, replace it, and remove the line’s #</source>
        <translation>Zum Ausfüllen: %1 suchen, ersetzen und das # der Zeile entfernen</translation>
    </message>
    <message>
        <source>The racks hold no compute nodes, so there is nothing to configure.</source>
        <translation>Die Racks enthalten keine Rechenknoten, daher gibt es nichts zu konfigurieren.</translation>
    </message>
    <message>
        <source>NCCL or RCCL</source>
        <translation>NCCL oder RCCL</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Monitoring</translation>
    </message>
    <message>
        <source>Cable schedule</source>
        <translation>Kabelliste</translation>
    </message>
    <message>
        <source>Nodes, GPUs, topology, fair shares</source>
        <translation>Knoten, GPUs, Topologie, Fair Share</translation>
    </message>
    <message>
        <source>Settings for the planned fabric</source>
        <translation>Einstellungen für die geplante Fabric</translation>
    </message>
    <message>
        <source>GPU Operator values, node labels</source>
        <translation>GPU-Operator-Werte, Knoten-Labels</translation>
    </message>
    <message>
        <source>Prometheus alerts at the plan’s limits</source>
        <translation>Prometheus-Alarme laut Plan</translation>
    </message>
    <message>
        <source>Racks, devices and cables to import</source>
        <translation>Racks, Geräte und Kabel zum Import</translation>
    </message>
    <message>
        <source>Both ends, medium, length, label</source>
        <translation>Enden, Medium, Länge, Beschriftung</translation>
    </message>
    <message>
        <source>From month %1</source>
        <translation>Ab Monat %1</translation>
    </message>
    <message>
        <source>Months %1 to %2</source>
        <translation>Monate %1 bis %2</translation>
    </message>
    <message>
        <source>Month %1 is in none of the phases: %2.</source>
        <translation>Monat %1 liegt in keiner der Phasen: %2.</translation>
    </message>
    <message>
        <source>“%1” has no racks yet, so there is nothing to hand over.</source>
        <translation>„%1“ hat noch keine Racks, daher gibt es nichts zu übergeben.</translation>
    </message>
    <message>
        <source>“%1” only rents capacity, which its provider builds. Choose a scenario with racks.</source>
        <translation>„%1“ mietet nur Kapazität, die der Anbieter aufbaut. Wählen Sie ein Szenario mit Racks.</translation>
    </message>
    <message>
        <source>%1: no rack is in service, so there is nothing to hand over.</source>
        <translation>%1: Kein Rack ist in Betrieb, daher gibt es nichts zu übergeben.</translation>
    </message>
    <message numerus="yes">
        <source>The plan has %n open error(s). These files describe it as it stands.</source>
        <translation>
            <numerusform>Der Plan hat %n offenen Fehler. Diese Dateien beschreiben ihn im jetzigen Stand.</numerusform>
            <numerusform>Der Plan hat %n offene Fehler. Diese Dateien beschreiben ihn im jetzigen Stand.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rented capacity is left out.</source>
        <translation>Gemietete Kapazität ist nicht enthalten.</translation>
    </message>
    <message>
        <source>Not wired to a compute fabric: %1.</source>
        <translation>Nicht an eine Compute-Fabric angeschlossen: %1.</translation>
    </message>
    <message>
        <source>Written by Rackreckon for “%1”, scenario “%2”.</source>
        <translation>Von Rackreckon geschrieben für „%1“, Szenario „%2“.</translation>
    </message>
    <message>
        <source>%1 %2: only the racks that are in service in this phase.</source>
        <translation>%1 %2: nur die Racks, die in dieser Phase in Betrieb sind.</translation>
    </message>
    <message>
        <source>Values for the Helm chart of NVIDIA’s GPU Operator.</source>
        <translation>Werte für das Helm-Chart des NVIDIA GPU Operator.</translation>
    </message>
    <message>
        <source>Nodes differ, so a pod asks for a MIG instance by its profile, and nvidia.com/gpu is a whole GPU.</source>
        <translation>Die Knoten unterscheiden sich, daher fordert ein Pod eine MIG-Instanz über ihr Profil an, und nvidia.com/gpu ist eine ganze GPU.</translation>
    </message>
    <message>
        <source>No workload uses MIG.</source>
        <translation>Kein Workload nutzt MIG.</translation>
    </message>
    <message>
        <source>Every GPU is divided alike, so nvidia.com/gpu is one MIG instance.</source>
        <translation>Jede GPU ist gleich aufgeteilt, daher ist nvidia.com/gpu eine MIG-Instanz.</translation>
    </message>
    <message>
        <source>With no “sharing” entry, time slicing is off: a training job has its GPUs to itself.</source>
        <translation>Ohne Eintrag „sharing“ ist Time-Slicing aus: Ein Trainingsjob hat seine GPUs für sich.</translation>
    </message>
    <message>
        <source>The alerts of the monitoring files read its metrics.</source>
        <translation>Die Alarme der Monitoring-Dateien lesen seine Metriken.</translation>
    </message>
    <message>
        <source>Labels each node with its pool, rack and switches: tier-0 is its group of leaves. A change of nvidia.com/mig.config stops the node’s GPU pods.</source>
        <translation>Versieht jeden Knoten mit Labels für Pool, Rack und Switches: tier-0 ist seine Leaf-Gruppe. Eine Änderung von nvidia.com/mig.config beendet die GPU-Pods des Knotens.</translation>
    </message>
    <message>
        <source>“nvidia-smi mig -lgip” lists the profiles’ names.</source>
        <translation>„nvidia-smi mig -lgip“ listet die Namen der Profile.</translation>
    </message>
    <message>
        <source>Each node must have joined the cluster under the name that it has here.</source>
        <translation>Jeder Knoten muss dem Cluster unter dem Namen beigetreten sein, den er hier trägt.</translation>
    </message>
    <message>
        <source>Accelerators other than NVIDIA’s get labels only; install their maker’s operator.</source>
        <translation>Beschleuniger anderer Hersteller als NVIDIA erhalten nur Labels; installieren Sie den Operator ihres Herstellers.</translation>
    </message>
    <message>
        <source>A series for each GPU. Huge values stand for missing readings, and each MIG instance repeats its GPU’s power.</source>
        <translation>Eine Zeitreihe je GPU. Riesige Werte stehen für fehlende Messwerte, und jede MIG-Instanz wiederholt die Leistung ihrer GPU.</translation>
    </message>
    <message>
        <source>Pool “%1”</source>
        <translation>Pool „%1“</translation>
    </message>
    <message>
        <source>Over a day, the GPUs of %1 were busy less than the planned %2 of the time.</source>
        <translation>Über einen Tag waren die GPUs von %1 weniger als die geplanten %2 der Zeit beschäftigt.</translation>
    </message>
    <message>
        <source>Fewer than the planned %1 GPUs of %2 report.</source>
        <translation>Weniger als die geplanten %1 GPUs von %2 melden sich.</translation>
    </message>
    <message>
        <source>Each GPU, at its rating or at its workload’s power cap.</source>
        <translation>Jede GPU bei ihrer Nennleistung oder der Leistungsgrenze ihres Workloads.</translation>
    </message>
    <message>
        <source>GPU %1 of %2 draws more than the planned %3.</source>
        <translation>GPU %1 von %2 nimmt mehr als die geplanten %3 auf.</translation>
    </message>
    <message>
        <source>The GPUs of each rack, and of the site, together: at the sum of their limits, less what the planned peak exceeds the feeds’ or the site’s limit by.</source>
        <translation>Die GPUs jedes Racks und des Standorts zusammen: bei der Summe ihrer Grenzen, abzüglich dessen, um das die geplante Spitze die Grenze der Einspeisungen oder des Standorts übersteigt.</translation>
    </message>
    <message>
        <source>The GPUs of %1 draw more than the %2 that the plan leaves them.</source>
        <translation>Die GPUs von %1 nehmen mehr auf als die %2, die der Plan ihnen lässt.</translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>the site</source>
        <translation>dem Standort</translation>
    </message>
    <message>
        <source>The alerts read the metrics of NVIDIA’s and AMD’s GPUs, and the racks hold neither.</source>
        <translation>Die Alarme lesen die Metriken der GPUs von NVIDIA und AMD; die Racks enthalten keine davon.</translation>
    </message>
    <message>
        <source>List alerts.yaml under rule_files in prometheus.yml. Hosts must report under their names here.</source>
        <translation>Tragen Sie alerts.yaml in prometheus.yml unter rule_files ein. Die Hosts müssen sich unter den hier genannten Namen melden.</translation>
    </message>
    <message>
        <source>The metrics cover the GPUs alone. To watch a whole rack’s draw, meter its PDUs.</source>
        <translation>Die Metriken erfassen nur die GPUs. Um die Aufnahme eines ganzen Racks zu überwachen, messen Sie an seinen PDUs.</translation>
    </message>
    <message>
        <source>AMD’s GPUs are read from its Device Metrics Exporter, with no prefix on the metrics’ names.</source>
        <translation>GPUs von AMD werden über dessen Device Metrics Exporter gelesen, ohne Präfix vor den Metriknamen.</translation>
    </message>
    <message>
        <source>Accelerators that are neither NVIDIA’s nor AMD’s are left out.</source>
        <translation>Beschleuniger, die weder von NVIDIA noch von AMD stammen, sind nicht enthalten.</translation>
    </message>
    <message>
        <source>The plan counts on power caps, which these files watch but do not set.</source>
        <translation>Der Plan setzt Leistungsgrenzen voraus, die diese Dateien überwachen, aber nicht einstellen.</translation>
    </message>
    <message>
        <source>The rating of some GPUs is unknown, so they, their racks and the site have no power alert.</source>
        <translation>Die Nennleistung einiger GPUs ist unbekannt; für sie, ihre Racks und den Standort gibt es daher keinen Leistungsalarm.</translation>
    </message>
    <message>
        <source>A node’s adapters share their switch, so a ring may use any of them.</source>
        <translation>Die Adapter eines Knotens teilen sich ihren Switch, daher darf ein Ring jeden davon nutzen.</translation>
    </message>
    <message>
        <source>%1 rails with slower links between them, or none: a ring stays on its rail.</source>
        <translation>%1 Rails mit langsameren oder keinen Links dazwischen: Ein Ring bleibt auf seiner Rail.</translation>
    </message>
    <message>
        <source>%1 rails, joined at full rate: a ring leaves its rail only where that is faster.</source>
        <translation>%1 Rails, mit voller Rate verbunden: Ein Ring verlässt seine Rail nur, wo das schneller ist.</translation>
    </message>
    <message>
        <source>RoCE uses the InfiniBand transport; disabling that would leave only sockets.</source>
        <translation>RoCE nutzt den InfiniBand-Transport; ohne ihn blieben nur Sockets.</translation>
    </message>
    <message>
        <source>The compute fabric is %1.</source>
        <translation>Die Compute-Fabric ist %1.</translation>
    </message>
    <message>
        <source>The compute adapters, without the storage ones. The second = asks for exact names.</source>
        <translation>Die Compute-Adapter, ohne die für Storage. Das zweite = verlangt exakte Namen.</translation>
    </message>
    <message>
        <source>The compute adapters as “ibv_devices” names them, separated by commas.</source>
        <translation>Die Compute-Adapter, wie „ibv_devices“ sie nennt, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The InfiniBand service level; 0 if unset. Adaptive routing is used by default.</source>
        <translation>Das InfiniBand-Service-Level; ohne Angabe 0. Adaptives Routing wird standardmäßig genutzt.</translation>
    </message>
    <message>
        <source>Optional. The service level on which the subnet manager enables adaptive routing.</source>
        <translation>Optional. Das Service-Level, auf dem der Subnet Manager adaptives Routing aktiviert.</translation>
    </message>
    <message>
        <source>The traffic class of RoCE. Leave NCCL_IB_GID_INDEX unset from version 2.21 on.</source>
        <translation>Die Traffic-Klasse von RoCE. Ab Version 2.21 NCCL_IB_GID_INDEX nicht setzen.</translation>
    </message>
    <message>
        <source>The class that the switches keep lossless; ask the network’s vendor.</source>
        <translation>Die Klasse, die die Switches verlustfrei halten; fragen Sie den Anbieter des Netzes.</translation>
    </message>
    <message>
        <source>To try if flows collide: more queue pairs spread them over more paths.</source>
        <translation>Bei kollidierenden Flüssen einen Versuch wert: Mehr Queue Pairs verteilen sie auf mehr Pfade.</translation>
    </message>
    <message>
        <source>Install as /etc/%1 on %2.</source>
        <translation>Als /etc/%1 auf %2 installieren.</translation>
    </message>
    <message>
        <source>The IP interface over which ranks find one another. The second = asks for an exact name.</source>
        <translation>Die IP-Schnittstelle, über die sich die Ranks finden. Das zweite = verlangt einen exakten Namen.</translation>
    </message>
    <message>
        <source>The interface that reaches the other nodes, as “ip link” names it.</source>
        <translation>Die Schnittstelle, die die anderen Knoten erreicht, wie „ip link“ sie nennt.</translation>
    </message>
    <message>
        <source>No compute fabric joins these nodes, so there is nothing to set for one.</source>
        <translation>Keine Compute-Fabric verbindet diese Knoten, daher ist dafür nichts einzustellen.</translation>
    </message>
    <message>
        <source>NVLink between a rack’s trays needs no setting, but the IMEX service must run on each.</source>
        <translation>NVLink zwischen den Trays eines Racks braucht keine Einstellung, aber auf jedem muss der IMEX-Dienst laufen.</translation>
    </message>
    <message>
        <source>NCCL is for NVIDIA’s GPUs and RCCL for AMD’s, and the racks hold neither.</source>
        <translation>NCCL ist für GPUs von NVIDIA und RCCL für die von AMD; die Racks enthalten keine davon.</translation>
    </message>
    <message>
        <source>Import the files in the order of their numbers, each on the Import page of its kind. Leave out rows that NetBox already has.</source>
        <translation>Importieren Sie die Dateien in der Reihenfolge ihrer Nummern, jede auf der Importseite ihrer Art. Lassen Sie Zeilen weg, die NetBox schon hat.</translation>
    </message>
    <message>
        <source>Only cabled ports become interfaces, one for each link. An Ethernet port’s type is the usual one for its rate.</source>
        <translation>Nur verkabelte Ports werden zu Schnittstellen, eine je Link. Der Typ eines Ethernet-Ports ist der für seine Rate übliche.</translation>
    </message>
    <message>
        <source>Cable lengths are estimates from the floor plan. Power cords are not listed.</source>
        <translation>Die Kabellängen sind aus dem Grundriss geschätzt. Stromkabel sind nicht aufgeführt.</translation>
    </message>
    <message>
        <source>NetBox has no half-width positions, so a device in a right half has only its rack.</source>
        <translation>NetBox kennt keine Positionen halber Breite; ein Gerät in einer rechten Hälfte hat daher nur sein Rack.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Planned as “%1”</source>
        <translation>Geplant als „%1“</translation>
    </message>
    <message>
        <source>With these cables, %1 would need more cages than there are; such ports are numbered past the last.</source>
        <translation>Mit diesen Kabeln reichen die Cages bei %1 nicht aus; solche Ports sind über den letzten hinaus nummeriert.</translation>
    </message>
    <message numerus="yes">
        <source>No cable or optic of the project fits %n link(s), whose medium is left empty.</source>
        <translation>
            <numerusform>Kein Kabel und keine Optik des Projekts passt zu %n Link; sein Medium bleibt leer.</numerusform>
            <numerusform>Kein Kabel und keine Optik des Projekts passt zu %n Links; ihr Medium bleibt leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: no switch port is planned for %2.</source>
        <translation>%1: Für %2 ist kein Switch-Port geplant.</translation>
    </message>
    <message>
        <source>slurm.conf holds only what the plan knows: add it to the site’s own file.</source>
        <translation>slurm.conf enthält nur, was der Plan weiß: Ergänzen Sie damit die Datei des Standorts.</translation>
    </message>
    <message>
        <source>%1 × %2, divided by MIG</source>
        <translation>%1 × %2, per MIG geteilt</translation>
    </message>
    <message>
        <source>compute tray of %1</source>
        <translation>Compute-Tray von %1</translation>
    </message>
    <message>
        <source>“slurmd -C” on a node prints them. Until then Slurm counts one CPU a node.</source>
        <translation>„slurmd -C“ auf einem Knoten gibt sie aus. Bis dahin zählt Slurm eine CPU je Knoten.</translation>
    </message>
    <message>
        <source>“slurmd -C” on a node prints it.</source>
        <translation>„slurmd -C“ auf einem Knoten gibt den Wert aus.</translation>
    </message>
    <message>
        <source>The shares in fairshare.sh take effect with these lines and a running slurmdbd.</source>
        <translation>Die Anteile in fairshare.sh wirken mit diesen Zeilen und einem laufenden slurmdbd.</translation>
    </message>
    <message>
        <source>The host that runs slurmdbd. Enable the lines below it too.</source>
        <translation>Der Host, auf dem slurmdbd läuft. Aktivieren Sie auch die Zeilen darunter.</translation>
    </message>
    <message>
        <source>A partition for each pool.</source>
        <translation>Eine Partition je Pool.</translation>
    </message>
    <message>
        <source>Before slurmd starts, divide each GPU into %1 MIG instances of %2.</source>
        <translation>Teilen Sie vor dem Start von slurmd jede GPU in %1 MIG-Instanzen zu %2.</translation>
    </message>
    <message>
        <source>To bind jobs to the nearest cores, replace it with a line like this for each GPU:</source>
        <translation>Um Jobs an die nächstgelegenen Kerne zu binden, ersetzen Sie sie durch eine solche Zeile je GPU:</translation>
    </message>
    <message>
        <source>Optional. “nvidia-smi topo -m” gives the cores nearest to each GPU.</source>
        <translation>Optional. „nvidia-smi topo -m“ nennt die Kerne, die jeder GPU am nächsten liegen.</translation>
    </message>
    <message>
        <source>Where Slurm was built without ROCm SMI, replace it with:</source>
        <translation>Wurde Slurm ohne ROCm SMI gebaut, ersetzen Sie sie durch:</translation>
    </message>
    <message>
        <source>The accelerators’ device files, where Slurm cannot detect them.</source>
        <translation>Die Gerätedateien der Beschleuniger, wo Slurm sie nicht erkennen kann.</translation>
    </message>
    <message>
        <source>Rail leaves %1</source>
        <translation>Rail-Leaves %1</translation>
    </message>
    <message>
        <source>Not on the compute fabric. These are no real switches: they keep each job to nodes that can work together.</source>
        <translation>Nicht an der Compute-Fabric. Dies sind keine echten Switches: Sie halten jeden Job auf Knoten, die zusammenarbeiten können.</translation>
    </message>
    <message>
        <source>To keep jobs inside a rack’s scale-up domain, use topology-block.conf as topology.conf, with TopologyPlugin=topology/block (Slurm 23.11 or later). It lists only the rack-scale systems.</source>
        <translation>Um Jobs in der Scale-up-Domäne eines Racks zu halten, verwenden Sie topology-block.conf als topology.conf, mit TopologyPlugin=topology/block (ab Slurm 23.11). Die Datei enthält nur die Rack-Scale-Systeme.</translation>
    </message>
    <message>
        <source>An account for each pool, weighted by its accelerators, and under it one for each workload, with its share of the pool in percent.</source>
        <translation>Ein Konto je Pool, gewichtet nach seinen Beschleunigern, und darunter eines je Workload mit dessen Anteil am Pool in Prozent.</translation>
    </message>
    <message>
        <source>Workload “%1”</source>
        <translation>Workload „%1“</translation>
    </message>
    <message>
        <source>The logins of each workload’s team, separated by commas.</source>
        <translation>Die Logins des Teams jedes Workloads, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>an alias refers to itself</source>
        <translation>ein Alias verweist auf sich selbst</translation>
    </message>
    <message>
        <source>the entry that starts here has “%1” twice</source>
        <translation>der hier beginnende Eintrag enthält „%1“ zweimal</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>zu tief verschachtelt</translation>
    </message>
    <message>
        <source>it expands to more than %1 values</source>
        <translation>aufgelöst sind es mehr als %1 Werte</translation>
    </message>
    <message>
        <source>it is indented with a tab, not with spaces</source>
        <translation>mit einem Tabulator statt mit Leerzeichen eingerückt</translation>
    </message>
    <message>
        <source>Cannot read “%1” as YAML, on line %2 (“%3”): %4.</source>
        <translation>„%1“ lässt sich nicht als YAML lesen, in Zeile %2 („%3“): %4.</translation>
    </message>
    <message>
        <source>That is exactly row %1, “%2”: the printed total seems to leave it out.</source>
        <translation>Das ist genau Zeile %1, „%2“: Die ausgewiesene Summe lässt sie offenbar aus.</translation>
    </message>
    <message>
        <source>That is exactly row %1, “%2”, which is not counted here.</source>
        <translation>Das ist genau Zeile %1, „%2“, die hier nicht gezählt wird.</translation>
    </message>
    <message>
        <source>That is exactly row %1, “%2”: the printed total may count it twice.</source>
        <translation>Das ist genau Zeile %1, „%2“: Die ausgewiesene Summe zählt sie womöglich doppelt.</translation>
    </message>
    <message>
        <source>That is twice row %1, “%2”: its sign may be wrong.</source>
        <translation>Das ist das Doppelte von Zeile %1, „%2“: Ihr Vorzeichen ist womöglich falsch.</translation>
    </message>
    <message>
        <source>The amount of row %1, “%2”, is off its quantity times its price by just that.</source>
        <translation>Der Betrag von Zeile %1, „%2“, weicht um genau so viel von Menge mal Preis ab.</translation>
    </message>
    <message>
        <source>That is exactly the tax in row %1: one of the two figures includes it.</source>
        <translation>Das ist genau die Steuer in Zeile %1: Eine der beiden Zahlen enthält sie.</translation>
    </message>
    <message>
        <source>The total is exactly %1 times the lines: they may be for one of several racks, sites or periods.</source>
        <translation>Die Summe ist genau das %1-Fache der Positionen: Sie gelten womöglich für eines von mehreren Racks, Standorten oder Zeiträumen.</translation>
    </message>
    <message>
        <source>Rounding is the likely cause.</source>
        <translation>Die wahrscheinliche Ursache ist Rundung.</translation>
    </message>
    <message>
        <source>The total may allow for a discount that has no line, or leave out several lines.</source>
        <translation>Die Summe enthält womöglich einen Rabatt ohne eigene Position oder lässt mehrere Positionen aus.</translation>
    </message>
    <message>
        <source>The total may include tax or freight, or lines that are hidden or missing from the file.</source>
        <translation>Die Summe enthält womöglich Steuer, Fracht oder Positionen, die in der Datei ausgeblendet sind oder fehlen.</translation>
    </message>
    <message>
        <source>The only printed total is for a whole term, and the lines cannot be checked against it.</source>
        <translation>Die einzige ausgewiesene Summe gilt für eine ganze Laufzeit; die Positionen lassen sich daran nicht prüfen.</translation>
    </message>
    <message>
        <source>The file prints no total to check the lines against.</source>
        <translation>Die Datei weist keine Summe aus, an der sich die Positionen prüfen ließen.</translation>
    </message>
    <message>
        <source>The printed total of %1 adds one-off and recurring charges together. The lines agree with it.</source>
        <translation>Die ausgewiesene Summe von %1 addiert einmalige und wiederkehrende Kosten. Die Positionen stimmen damit überein.</translation>
    </message>
    <message>
        <source>The only printed total, in row %1, includes an unstated tax, so the lines cannot be checked against it.</source>
        <translation>Die einzige ausgewiesene Summe, in Zeile %1, enthält eine nicht bezifferte Steuer; die Positionen lassen sich daran nicht prüfen.</translation>
    </message>
    <message>
        <source>The prices include tax. Ask for net prices: other quotes are compared before tax.</source>
        <translation>Die Preise enthalten Steuer. Fordern Sie Nettopreise an: Andere Angebote werden vor Steuern verglichen.</translation>
    </message>
    <message>
        <source>The lines add up to %1, which is %2 more than the printed total of %3. %4</source>
        <translation>Die Positionen ergeben %1, also %2 mehr als die ausgewiesene Summe von %3. %4</translation>
    </message>
    <message>
        <source>The lines add up to %1, which is %2 less than the printed total of %3. %4</source>
        <translation>Die Positionen ergeben %1, also %2 weniger als die ausgewiesene Summe von %3. %4</translation>
    </message>
    <message>
        <source>The total of %1 in row %2 is for the whole term. One month’s share of it is checked.</source>
        <translation>Die Summe von %1 in Zeile %2 gilt für die ganze Laufzeit. Geprüft wird der Anteil eines Monats.</translation>
    </message>
    <message>
        <source>The price in row %1 includes tax. Ask for net prices: other quotes are compared before tax.</source>
        <translation>Der Preis in Zeile %1 enthält Steuer. Fordern Sie Nettopreise an: Andere Angebote werden vor Steuern verglichen.</translation>
    </message>
    <message>
        <source>No price can be read in row %1, so the total is incomplete.</source>
        <translation>In Zeile %1 ist kein Preis lesbar, daher ist die Summe unvollständig.</translation>
    </message>
    <message>
        <source>Quantity times price is not the amount in row %1. The printed amount is used.</source>
        <translation>Menge mal Preis ergibt in Zeile %1 nicht den Betrag. Es gilt der ausgewiesene Betrag.</translation>
    </message>
    <message>
        <source>Row %1 has no amount, and is counted as quantity times price.</source>
        <translation>Zeile %1 hat keinen Betrag und zählt als Menge mal Preis.</translation>
    </message>
    <message>
        <source>Row %1 has only an hourly price, and is counted as quantity times price for 730 hours a month.</source>
        <translation>Zeile %1 hat nur einen Stundenpreis und zählt als Menge mal Preis für 730 Stunden im Monat.</translation>
    </message>
    <message>
        <source>Row %1 is in another currency, and outside the quote’s total.</source>
        <translation>Zeile %1 lautet auf eine andere Währung und ist nicht in der Angebotssumme enthalten.</translation>
    </message>
    <message>
        <source>Besides the total, %1 is paid once.</source>
        <translation>Zusätzlich zur Summe sind einmalig %1 zu zahlen.</translation>
    </message>
    <message>
        <source>Besides the total, %1 is paid every month.</source>
        <translation>Zusätzlich zur Summe sind monatlich %1 zu zahlen.</translation>
    </message>
    <message>
        <source>Besides the total, %1 is paid every year.</source>
        <translation>Zusätzlich zur Summe sind jährlich %1 zu zahlen.</translation>
    </message>
    <message>
        <source>The total in row %1 is not the sum of its lines, which is %2.</source>
        <translation>Die Summe in Zeile %1 entspricht nicht ihren Positionen, die %2 ergeben.</translation>
    </message>
    <message>
        <source>“%1” is not a quote that can be read. Save it as XLSX, CSV or PDF.</source>
        <translation>„%1“ ist kein lesbares Angebot. Speichern Sie es als XLSX, CSV oder PDF.</translation>
    </message>
    <message>
        <source>“%1”, row %2: a quotation mark is never closed. The file may be cut short; get it again.</source>
        <translation>„%1“, Zeile %2: Ein Anführungszeichen wird nicht geschlossen. Die Datei ist womöglich abgeschnitten; beschaffen Sie sie erneut.</translation>
    </message>
    <message>
        <source>The dates could have the day or the month first, so they are left empty. Enter them, or give --dates.</source>
        <translation>In den Datumsangaben kann der Tag oder der Monat vorn stehen, daher bleiben sie leer. Tragen Sie sie ein oder geben Sie --dates an.</translation>
    </message>
    <message>
        <source>Stated in the quote</source>
        <translation>Im Angebot genannt</translation>
    </message>
    <message>
        <source>%1, as quoted</source>
        <translation>%1, wie angeboten</translation>
    </message>
    <message>
        <source>Borrowed from %1</source>
        <translation>Übernommen von %1</translation>
    </message>
    <message>
        <source>Scaled from %1</source>
        <translation>Hochgerechnet von %1</translation>
    </message>
    <message>
        <source>Taken to suit the quote’s network</source>
        <translation>Passend zum Netz des Angebots angenommen</translation>
    </message>
    <message>
        <source>Recalled from the maker’s datasheet</source>
        <translation>Aus dem Gedächtnis, nach dem Datenblatt des Herstellers</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer version of Rackreckon.</source>
        <translation>„%1“ wurde mit einer neueren Version von Rackreckon gespeichert.</translation>
    </message>
    <message>
        <source>“%1” is not a Rackreckon list of remembered matches.</source>
        <translation>„%1“ ist keine Liste gemerkter Zuordnungen von Rackreckon.</translation>
    </message>
    <message>
        <source>“%1” gives no known kind of line for “%2”.</source>
        <translation>„%1“ nennt für „%2“ keine bekannte Art von Position.</translation>
    </message>
    <message>
        <source>%1, with the quoted accelerators in place of its own</source>
        <translation>%1, mit den angebotenen Beschleunigern statt der eigenen</translation>
    </message>
    <message>
        <source>As in other servers with cold plates</source>
        <translation>Wie bei anderen Servern mit Kühlplatten</translation>
    </message>
    <message>
        <source>The file names no currency. Which are its prices in?</source>
        <translation>Die Datei nennt keine Währung. In welcher sind die Preise angegeben?</translation>
    </message>
    <message>
        <source>The prices could be in %1. Which is the quote’s currency?</source>
        <translation>Die Preise können in %1 angegeben sein. Welche Währung hat das Angebot?</translation>
    </message>
    <message>
        <source>“%1” in row %2 could be %3 or %4. Is the decimal mark a point or a comma?</source>
        <translation>„%1“ in Zeile %2 kann %3 oder %4 bedeuten. Ist das Dezimalzeichen ein Punkt oder ein Komma?</translation>
    </message>
    <message>
        <source>Point: %1</source>
        <translation>Punkt: %1</translation>
    </message>
    <message>
        <source>Comma: %1</source>
        <translation>Komma: %1</translation>
    </message>
    <message>
        <source>“%1” unpacks to more than %2 MiB. Print the pages with the prices to a new PDF.</source>
        <translation>„%1“ ist entpackt größer als %2 MiB. Drucken Sie die Seiten mit den Preisen in ein neues PDF.</translation>
    </message>
    <message>
        <source>“%1” is a damaged or incomplete PDF. Download it again, or ask for a new copy.</source>
        <translation>„%1“ ist ein beschädigtes oder unvollständiges PDF. Laden Sie es erneut herunter oder bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>“%1” is protected by a password. Open it and print it to a new PDF, or ask for a copy without one.</source>
        <translation>„%1“ ist durch ein Passwort geschützt. Öffnen Sie die Datei und drucken Sie sie in ein neues PDF, oder bitten Sie um eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>“%1” has more than %2 pages. Print the pages with the prices to a new PDF.</source>
        <translation>„%1“ hat mehr als %2 Seiten. Drucken Sie die Seiten mit den Preisen in ein neues PDF.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>“%1” has more than %2 words on a page or %3 in all. Ask the vendor for the spreadsheet.</source>
        <translation>„%1“ hat mehr als %2 Wörter auf einer Seite oder %3 insgesamt. Bitten Sie den Anbieter um die Tabelle.</translation>
    </message>
    <message>
        <source>“%1” has no text to read: it is a scan or a picture. Ask the vendor for the spreadsheet or the original PDF, or run text recognition on it first.</source>
        <translation>„%1“ enthält keinen lesbaren Text: Es ist ein Scan oder ein Bild. Bitten Sie den Anbieter um die Tabelle oder das Original-PDF, oder führen Sie zuerst eine Texterkennung aus.</translation>
    </message>
    <message>
        <source>“%1” is larger than %2 MiB. Copy the quoted lines into a file of their own.</source>
        <translation>„%1“ ist größer als %2 MiB. Kopieren Sie die Positionen in eine eigene Datei.</translation>
    </message>
    <message>
        <source>“%1” is protected by a password. Open it, remove the password and save a copy.</source>
        <translation>„%1“ ist durch ein Passwort geschützt. Öffnen Sie die Datei, entfernen Sie das Passwort und speichern Sie eine Kopie.</translation>
    </message>
    <message>
        <source>“%1” is in Excel’s old .xls format or another old Office format. Open it and save it as XLSX or CSV.</source>
        <translation>„%1“ liegt im alten Excel-Format .xls oder einem anderen alten Office-Format vor. Öffnen Sie die Datei und speichern Sie sie als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>“%1” is a picture. Ask the vendor for the spreadsheet or the original PDF.</source>
        <translation>„%1“ ist ein Bild. Bitten Sie den Anbieter um die Tabelle oder das Original-PDF.</translation>
    </message>
    <message>
        <source>“%1” is a web page or XML. Open it in a spreadsheet and save it as XLSX or CSV.</source>
        <translation>„%1“ ist eine Webseite oder XML. Öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Several sheets have prices: %1. Which holds the offer?</source>
        <translation>Mehrere Blätter enthalten Preise: %1. Welches enthält das Angebot?</translation>
    </message>
    <message>
        <source>No priced line was found. Which column holds the amounts, and which rows count?</source>
        <translation>Keine Position mit Preis gefunden. Welche Spalte enthält die Beträge, und welche Zeilen zählen?</translation>
    </message>
    <message>
        <source>“%1” has more than %2 rows of headings. Copy the quoted lines into a file of their own.</source>
        <translation>„%1“ hat mehr als %2 Kopfzeilen. Kopieren Sie die Positionen in eine eigene Datei.</translation>
    </message>
    <message>
        <source>“%1” has no sheet “%2”: it is not a workbook.</source>
        <translation>„%1“ hat kein Blatt „%2“: Es ist keine Arbeitsmappe.</translation>
    </message>
    <message>
        <source>“%1” has no sheet “%2”. Its sheets are: %3.</source>
        <translation>„%1“ hat kein Blatt „%2“. Die Blätter sind: %3.</translation>
    </message>
    <message>
        <source>“%1” is empty.</source>
        <translation>„%1“ ist leer.</translation>
    </message>
    <message>
        <source>The amounts in “%1” are too large to be prices. Copy the quoted lines into a file of their own.</source>
        <translation>Die Beträge in „%1“ sind zu groß für Preise. Kopieren Sie die Positionen in eine eigene Datei.</translation>
    </message>
    <message>
        <source>Taken as recurring, as the description says: row %1.</source>
        <translation>Laut Beschreibung als wiederkehrend gewertet: Zeile %1.</translation>
    </message>
    <message>
        <source>The file offers alternatives: %1. Which one is to be compared?</source>
        <translation>Die Datei bietet Alternativen an: %1. Welche soll verglichen werden?</translation>
    </message>
    <message>
        <source>Counted once, though repeated after the total: row %1.</source>
        <translation>Einmal gezählt, obwohl nach der Summe wiederholt: Zeile %1.</translation>
    </message>
    <message>
        <source>Taken as optional, since the total stands above and leaves it out: row %1.</source>
        <translation>Als optional gewertet, da die Summe darüber steht und sie nicht enthält: Zeile %1.</translation>
    </message>
    <message>
        <source>Rows %1 to %2 come after the total in row %3 and have a total of their own. Which lines make up the offer?</source>
        <translation>Die Zeilen %1 bis %2 folgen auf die Summe in Zeile %3 und haben eine eigene Summe. Welche Positionen bilden das Angebot?</translation>
    </message>
    <message>
        <source>The first part</source>
        <translation>Der erste Teil</translation>
    </message>
    <message>
        <source>The second part</source>
        <translation>Der zweite Teil</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Not counted, since the printed total leaves it out: row %1.</source>
        <translation>Nicht gezählt, da in der ausgewiesenen Summe nicht enthalten: Zeile %1.</translation>
    </message>
    <message>
        <source>Counted, since the printed total includes it: row %1.</source>
        <translation>Gezählt, da in der ausgewiesenen Summe enthalten: Zeile %1.</translation>
    </message>
    <message>
        <source>The sign is turned, as the printed total requires: row %1.</source>
        <translation>Vorzeichen umgekehrt, wie es die ausgewiesene Summe verlangt: Zeile %1.</translation>
    </message>
    <message>
        <source>Taken as included in the line above, as the printed total requires: row %1.</source>
        <translation>Als in der Position darüber enthalten gewertet, wie es die ausgewiesene Summe verlangt: Zeile %1.</translation>
    </message>
    <message>
        <source>Paid as its description says, since the printed total leaves it out: row %1.</source>
        <translation>Zahlweise laut Beschreibung, da in der ausgewiesenen Summe nicht enthalten: Zeile %1.</translation>
    </message>
    <message>
        <source>Rack-scale GPU server</source>
        <translation>Rack-Scale-GPU-Server</translation>
    </message>
    <message>
        <source>CPU server</source>
        <translation>CPU-Server</translation>
    </message>
    <message>
        <source>InfiniBand switch</source>
        <translation>InfiniBand-Switch</translation>
    </message>
    <message>
        <source>Ethernet switch</source>
        <translation>Ethernet-Switch</translation>
    </message>
    <message>
        <source>Storage system</source>
        <translation>Storage-System</translation>
    </message>
    <message>
        <source>Rack cabinet</source>
        <translation>Serverschrank</translation>
    </message>
    <message>
        <source>Power distribution unit</source>
        <translation>Stromverteiler (PDU)</translation>
    </message>
    <message>
        <source>Coolant distribution unit</source>
        <translation>Kühlmittelverteiler (CDU)</translation>
    </message>
    <message>
        <source>Rear-door heat exchanger</source>
        <translation>Rücktür-Wärmetauscher</translation>
    </message>
    <message>
        <source>Transceiver</source>
        <translation>Transceiver</translation>
    </message>
    <message>
        <source>Fibre cable</source>
        <translation>Glasfaserkabel</translation>
    </message>
    <message>
        <source>Copper cable</source>
        <translation>Kupferkabel</translation>
    </message>
    <message>
        <source>Active optical cable</source>
        <translation>Aktives optisches Kabel</translation>
    </message>
    <message>
        <source>%1x %2G</source>
        <translation>%1x %2G</translation>
    </message>
    <message>
        <source>%1 compute adapter ports</source>
        <translation>%1 Compute-Adapterports</translation>
    </message>
    <message>
        <source>%1 storage adapter ports</source>
        <translation>%1 Storage-Adapterports</translation>
    </message>
    <message>
        <source>%1 ports</source>
        <translation>%1 Ports</translation>
    </message>
    <message>
        <source>%1x %2</source>
        <translation>%1x %2</translation>
    </message>
    <message>
        <source>%1 TB usable</source>
        <translation>%1 TB nutzbar</translation>
    </message>
    <message>
        <source>%1 GB/s read</source>
        <translation>%1 GB/s lesen</translation>
    </message>
    <message>
        <source>%1 GB/s write</source>
        <translation>%1 GB/s schreiben</translation>
    </message>
    <message>
        <source>%1 GB of host memory</source>
        <translation>%1 GB Hauptspeicher</translation>
    </message>
    <message>
        <source>%1 TB of local NVMe</source>
        <translation>%1 TB lokales NVMe</translation>
    </message>
    <message>
        <source>%1 x %2 mm</source>
        <translation>%1 x %2 mm</translation>
    </message>
    <message>
        <source>%1 kg static load</source>
        <translation>%1 kg statische Traglast</translation>
    </message>
    <message>
        <source>three-phase</source>
        <translation>dreiphasig</translation>
    </message>
    <message>
        <source>single-phase</source>
        <translation>einphasig</translation>
    </message>
    <message>
        <source>%1 kW maximum</source>
        <translation>%1 kW maximal</translation>
    </message>
    <message>
        <source>liquid-cooled</source>
        <translation>flüssigkeitsgekühlt</translation>
    </message>
    <message>
        <source>air-cooled</source>
        <translation>luftgekühlt</translation>
    </message>
    <message>
        <source>multimode</source>
        <translation>Multimode</translation>
    </message>
    <message>
        <source>single-mode</source>
        <translation>Singlemode</translation>
    </message>
    <message>
        <source>; %1 network, %2</source>
        <translation>; %1-Netz, %2</translation>
    </message>
    <message>
        <source>To be quoted</source>
        <translation>Anzubieten</translation>
    </message>
    <message>
        <source>The quantities and amounts of rows %1 to %2 are multiplied by %3, the count in row %4.</source>
        <translation>Mengen und Beträge der Zeilen %1 bis %2 werden mit %3 multipliziert, der Anzahl in Zeile %4.</translation>
    </message>
    <message>
        <source>The prices include tax. The printed tax is taken out of every line in proportion.</source>
        <translation>Die Preise enthalten Steuer. Die ausgewiesene Steuer wird anteilig aus jeder Position herausgerechnet.</translation>
    </message>
    <message>
        <source>The file gives its prices in thousands or millions. They are multiplied out under: %1.</source>
        <translation>Die Datei nennt ihre Preise in Tausend oder Millionen. Sie werden ausmultipliziert unter: %1.</translation>
    </message>
    <message>
        <source>“%1” has more than %2 rows, %3 columns or %4 cells. Copy the quoted lines into a file of their own.</source>
        <translation>„%1“ hat mehr als %2 Zeilen, %3 Spalten oder %4 Zellen. Kopieren Sie die Positionen in eine eigene Datei.</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 characters. Copy the quoted lines into a file of their own.</source>
        <translation>„%1“ enthält mehr als %2 Zeichen. Kopieren Sie die Positionen in eine eigene Datei.</translation>
    </message>
    <message>
        <source>The amounts are too large to be prices. Which column holds the amounts?</source>
        <translation>Die Beträge sind zu groß für Preise. Welche Spalte enthält die Beträge?</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>“%1” (column %2)</source>
        <translation>„%1“ (Spalte %2)</translation>
    </message>
    <message>
        <source>Are %1 prices of one, or amounts of the whole line? No total in the file settles it.</source>
        <translation>Sind %1 Stückpreise oder Beträge der ganzen Position? Keine Summe in der Datei klärt das.</translation>
    </message>
    <message>
        <source>Of one</source>
        <translation>Stückpreise</translation>
    </message>
    <message>
        <source>Of the whole line</source>
        <translation>Ganze Position</translation>
    </message>
    <message>
        <source>Is %1 the price of one, or the amount of the whole line? No total in the file settles it.</source>
        <translation>Ist %1 der Stückpreis oder der Betrag der ganzen Position? Keine Summe in der Datei klärt das.</translation>
    </message>
    <message>
        <source>Which of %1 is the price to pay, and is it for one or for the whole line? No total in the file settles it.</source>
        <translation>Was ist der zu zahlende Preis: %1? Und gilt er je Stück oder für die ganze Position? Keine Summe in der Datei klärt das.</translation>
    </message>
    <message>
        <source>Row %1 has more cells than there are headings, so a comma may have split one. Put quotation marks around that cell in the file, or say that the row is right.</source>
        <translation>Zeile %1 hat mehr Zellen als Überschriften; womöglich hat ein Komma eine Zelle geteilt. Setzen Sie diese Zelle in der Datei in Anführungszeichen, oder bestätigen Sie die Zeile.</translation>
    </message>
    <message>
        <source>Count it as it is read</source>
        <translation>Wie gelesen zählen</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Does %1 hold quantities?</source>
        <translation>Enthält %1 Mengen?</translation>
    </message>
    <message>
        <source>Row %1 is priced by the hour, but the file does not say what time its amount covers. Which is it?</source>
        <translation>Zeile %1 hat einen Stundenpreis, aber die Datei sagt nicht, welche Zeit der Betrag abdeckt. Was trifft zu?</translation>
    </message>
    <message>
        <source>The hours of each month</source>
        <translation>Die Stunden jedes Monats</translation>
    </message>
    <message>
        <source>Hours that are bought once</source>
        <translation>Einmalig gekaufte Stunden</translation>
    </message>
    <message>
        <source>One hour, of machines that run all month</source>
        <translation>Eine Stunde, bei Betrieb im ganzen Monat</translation>
    </message>
    <message>
        <source>Use, 0 to 100 (GPU_UTIL)</source>
        <translation>Auslastung, 0 bis 100 (GPU_UTIL)</translation>
    </message>
    <message>
        <source>Use, 0 to 1 (GR_ENGINE_ACTIVE)</source>
        <translation>Auslastung, 0 bis 1 (GR_ENGINE_ACTIVE)</translation>
    </message>
    <message>
        <source>Power in watts (POWER_USAGE)</source>
        <translation>Leistung in Watt (POWER_USAGE)</translation>
    </message>
    <message>
        <source>Energy counter in millijoules</source>
        <translation>Energiezähler in Millijoule</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>For a log without a heading: the fields given to --query-gpu, such as timestamp,index,utilization.gpu,power.draw.</source>
        <translation>Für ein Protokoll ohne Kopfzeile: die an --query-gpu übergebenen Felder, etwa timestamp,index,utilization.gpu,power.draw.</translation>
    </message>
    <message>
        <source>timestamp,index,utilization.gpu,…</source>
        <translation>timestamp,index,utilization.gpu,…</translation>
    </message>
    <message>
        <source>It measures</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>What series measure that do not name their metric.</source>
        <translation>Was Zeitreihen messen, die ihre Metrik nicht nennen.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>For numbers that can be read both ways.</source>
        <translation>Für Zahlen, die sich auf beide Arten lesen lassen.</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punkt: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Komma: 1.234,5</translation>
    </message>
    <message>
        <source>Hours from UTC</source>
        <translation>Stunden zu UTC</translation>
    </message>
    <message>
        <source>The cluster’s time zone, for times that are in UTC. Clock times are taken as they are written.</source>
        <translation>Die Zeitzone des Clusters, für Zeiten in UTC. Uhrzeiten ohne Zone gelten, wie sie geschrieben sind.</translation>
    </message>
    <message>
        <source>With “%1”, the readings cover more than %2 hours or %3 accelerator-hours. Export a shorter time.</source>
        <translation>Mit „%1“ umfassen die Messwerte mehr als %2 Stunden oder %3 Beschleunigerstunden. Exportieren Sie einen kürzeren Zeitraum.</translation>
    </message>
    <message>
        <source>the power of one accelerator, from 0 to %1</source>
        <translation>die Leistung eines Beschleunigers, von 0 bis %1</translation>
    </message>
    <message>
        <source>a use from 0 to 100</source>
        <translation>eine Auslastung von 0 bis 100</translation>
    </message>
    <message>
        <source>a use from 0 to 1</source>
        <translation>eine Auslastung von 0 bis 1</translation>
    </message>
    <message>
        <source>The readings have no times, so the profile is flat.</source>
        <translation>Die Messwerte haben keine Zeiten, daher ist das Profil flach.</translation>
    </message>
    <message>
        <source>Only %1 of the week’s 168 hours were recorded. The others take the same hour of other days, or else the average.</source>
        <translation>Nur %1 der 168 Wochenstunden wurden aufgezeichnet. Die übrigen übernehmen dieselbe Stunde anderer Tage oder sonst den Durchschnitt.</translation>
    </message>
    <message>
        <source>There is no reading of an accelerator’s use or power in “%1”.</source>
        <translation>„%1“ enthält keinen Messwert zur Auslastung oder Leistung eines Beschleunigers.</translation>
    </message>
    <message>
        <source>Use was not recorded, so there is no profile.</source>
        <translation>Die Auslastung wurde nicht aufgezeichnet, daher gibt es kein Profil.</translation>
    </message>
    <message>
        <source>Readings without a value were left out: %1.</source>
        <translation>Ausgelassene Messungen ohne Wert: %1.</translation>
    </message>
    <message>
        <source>Several models of accelerator are averaged together.</source>
        <translation>Mehrere Beschleunigermodelle werden gemeinsam gemittelt.</translation>
    </message>
    <message>
        <source>“%1”, series %2: it does not name its metric.</source>
        <translation>„%1“, Zeitreihe %2: Sie nennt ihre Metrik nicht.</translation>
    </message>
    <message>
        <source>Metrics other than use and power were left out.</source>
        <translation>Andere Metriken als Auslastung und Leistung wurden ausgelassen.</translation>
    </message>
    <message>
        <source>“%1”, series %2: it has no label “UUID” or “gpu”, so it could be a sum or an average. Query the metric without aggregating it.</source>
        <translation>„%1“, Zeitreihe %2: Sie hat kein Label „UUID“ oder „gpu“ und könnte eine Summe oder ein Mittelwert sein. Fragen Sie die Metrik ohne Aggregation ab.</translation>
    </message>
    <message>
        <source>“%1”, series %2: its “values” are not pairs of Unix seconds and a number.</source>
        <translation>„%1“, Zeitreihe %2: Ihre „values“ sind keine Paare aus Unix-Sekunden und einer Zahl.</translation>
    </message>
    <message>
        <source>MIG instances count by their size; slices in no instance are not counted.</source>
        <translation>MIG-Instanzen zählen nach ihrer Größe; Slices außerhalb einer Instanz zählen nicht.</translation>
    </message>
    <message>
        <source>“%1” holds a failed query (%2): %3</source>
        <translation>„%1“ enthält eine fehlgeschlagene Abfrage (%2): %3</translation>
    </message>
    <message>
        <source>“%1” is not an answer of Prometheus’s query_range, whose “status” is “success” and whose “resultType” is “matrix”.</source>
        <translation>„%1“ ist keine Antwort auf query_range von Prometheus, deren „status“ „success“ und deren „resultType“ „matrix“ lautet.</translation>
    </message>
    <message>
        <source>Repeats of a sample after its series had ended were left out.</source>
        <translation>Wiederholungen eines Messwerts nach dem Ende seiner Zeitreihe wurden ausgelassen.</translation>
    </message>
    <message>
        <source>“%1”, %2: %3 is not %4.</source>
        <translation>„%1“, %2: %3 ist nicht %4.</translation>
    </message>
    <message>
        <source>The hours of the profile are in UTC.</source>
        <translation>Die Stunden des Profils sind in UTC.</translation>
    </message>
    <message>
        <source>“%1” has neither utilization.gpu nor power.draw.</source>
        <translation>„%1“ enthält weder utilization.gpu noch power.draw.</translation>
    </message>
    <message>
        <source>No column names a host or a UUID, so each file counts as one host.</source>
        <translation>Keine Spalte nennt einen Host oder eine UUID, daher zählt jede Datei als ein Host.</translation>
    </message>
    <message>
        <source>“%1” has neither the columns of nvidia-smi nor a column “Time”.</source>
        <translation>„%1“ hat weder die Spalten von nvidia-smi noch eine Spalte „Time“.</translation>
    </message>
    <message>
        <source>“%1”: the column “%2” does not say what it measures.</source>
        <translation>„%1“: Die Spalte „%2“ sagt nicht, was sie misst.</translation>
    </message>
    <message>
        <source>Each column counts as one accelerator.</source>
        <translation>Jede Spalte zählt als ein Beschleuniger.</translation>
    </message>
    <message>
        <source>Messages and unfinished rows were left out.</source>
        <translation>Meldungen und unvollständige Zeilen wurden ausgelassen.</translation>
    </message>
    <message>
        <source>“%1”, row %2: “%3” is not a time such as 2026/10/25 15:30:01, with the year first, or a whole Unix time.</source>
        <translation>„%1“, Zeile %2: „%3“ ist weder eine Zeit wie 2026/10/25 15:30:01, mit dem Jahr vorn, noch eine ganze Unix-Zeit.</translation>
    </message>
    <message>
        <source>“%1”, row %2: %3</source>
        <translation>„%1“, Zeile %2: %3</translation>
    </message>
    <message>
        <source>“%1”, row %2: “%3” is not %4.</source>
        <translation>„%1“, Zeile %2: „%3“ ist nicht %4.</translation>
    </message>
    <message>
        <source>“%1” is one scrape of the exporter, with no history. Save an answer of Prometheus’s query_range instead.</source>
        <translation>„%1“ ist ein einzelner Abruf des Exporters, ohne Verlauf. Speichern Sie stattdessen eine Antwort auf query_range von Prometheus.</translation>
    </message>
    <message>
        <source>“%1” has no heading. If it is a log of nvidia-smi, name its columns as they were given to --query-gpu.</source>
        <translation>„%1“ hat keine Kopfzeile. Ist es ein Protokoll von nvidia-smi, nennen Sie die Spalten so, wie sie an --query-gpu übergeben wurden.</translation>
    </message>
    <message>
        <source>“%1” has fewer columns than the %2 named.</source>
        <translation>„%1“ hat weniger Spalten als die %2 genannten.</translation>
    </message>
    <message>
        <source>“%1” is not an XLSX workbook. Save it as XLSX, CSV or PDF.</source>
        <translation>„%1“ ist keine XLSX-Arbeitsmappe. Speichern Sie die Datei als XLSX, CSV oder PDF.</translation>
    </message>
    <message>
        <source>“%1” has more than %2 sheets. Copy the quoted lines into a workbook of their own.</source>
        <translation>„%1“ hat mehr als %2 Blätter. Kopieren Sie die Positionen in eine eigene Arbeitsmappe.</translation>
    </message>
    <message>
        <source>“%1” is a damaged or incomplete workbook. Download it again, or ask for a new copy.</source>
        <translation>„%1“ ist eine beschädigte oder unvollständige Arbeitsmappe. Laden Sie sie erneut herunter oder bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>“%1” has more parts, texts, formats or nested elements than a spreadsheet writes. Open it and save it again.</source>
        <translation>„%1“ hat mehr Teile, Texte, Formate oder verschachtelte Elemente, als eine Tabellenkalkulation schreibt. Öffnen Sie die Datei und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>“%1” unpacks to more than %2 MiB. Copy the quoted lines into a workbook of their own.</source>
        <translation>„%1“ ist entpackt größer als %2 MiB. Kopieren Sie die Positionen in eine eigene Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Betrieb</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Renting and demand</source>
        <translation>Miete und Bedarf</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>Auslegung</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Ausbau</translation>
    </message>
    <message>
        <source>Value of 1 %1</source>
        <translation>Wert von 1 %1</translation>
    </message>
    <message>
        <source>The exchange rate, in the reporting currency.</source>
        <translation>Der Wechselkurs, in der Berichtswährung.</translation>
    </message>
    <message>
        <source>“%1” is not an assumption. The keys are %2, and exchange rates such as fx.EUR.</source>
        <translation>„%1“ ist keine Annahme. Die Schlüssel sind %2 sowie Wechselkurse wie fx.EUR.</translation>
    </message>
    <message>
        <source>set for this project</source>
        <translation>für dieses Projekt festgelegt</translation>
    </message>
    <message>
        <source>set for this scenario</source>
        <translation>für dieses Szenario festgelegt</translation>
    </message>
    <message>
        <source>set for this run</source>
        <translation>für diesen Lauf festgelegt</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht festgelegt</translation>
    </message>
    <message>
        <source>none unless stated</source>
        <translation>ohne Angabe nichts</translation>
    </message>
    <message>
        <source>Off the quoted hardware and rent, beyond any discount in the quote. Usually up to 15%.</source>
        <translation>Auf angebotene Hardware und Miete, zusätzlich zu Rabatten im Angebot. Üblich sind bis zu 15 %.</translation>
    </message>
    <message>
        <source>Installation</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>A share of the hardware’s price, where no line prices it. Usually 0.5 to 3%.</source>
        <translation>Ein Anteil am Hardwarepreis, sofern keine Position dafür einen Preis nennt. Üblich sind 0,5 bis 3 %.</translation>
    </message>
    <message>
        <source>Freight</source>
        <translation>Fracht</translation>
    </message>
    <message>
        <source>A share of the hardware’s price, where no line prices it. Usually 0.3 to 1.5%.</source>
        <translation>Ein Anteil am Hardwarepreis, sofern keine Position dafür einen Preis nennt. Üblich sind 0,3 bis 1,5 %.</translation>
    </message>
    <message>
        <source>Duty</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>A share of the hardware’s price, where no line prices it. Usually 0 to 25%.</source>
        <translation>Ein Anteil am Hardwarepreis, sofern keine Position dafür einen Preis nennt. Üblich sind 0 bis 25 %.</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Steuer</translation>
    </message>
    <message>
        <source>Sales tax or VAT that you cannot reclaim, on purchases, recurring lines and rent, where no line prices it. Usually 0 to 25%.</source>
        <translation>Nicht abziehbare Umsatzsteuer auf Käufe, laufende Positionen und Miete, sofern keine Position sie ausweist. Üblich sind 0 bis 25 %.</translation>
    </message>
    <message>
        <source>The share of the capital cost that is paid after going live. Usually 10 to 30% with a vendor, and all of it with a lender.</source>
        <translation>Der Anteil der Investition, der nach der Inbetriebnahme gezahlt wird. Üblich sind 10 bis 30 % beim Anbieter und alles bei einem Kreditgeber.</translation>
    </message>
    <message>
        <source>Equal monthly payments of that share. What is still owed is paid at the horizon.</source>
        <translation>Gleiche Monatsraten auf diesen Anteil. Die Restschuld wird am Ende des Zeitraums gezahlt.</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>a year unless stated</source>
        <translation>ohne Angabe ein Jahr</translation>
    </message>
    <message>
        <source>Interest a year</source>
        <translation>Zins pro Jahr</translation>
    </message>
    <message>
        <source>On what is still owed in instalments. Usually 6 to 14%.</source>
        <translation>Auf die Restschuld der Raten. Üblich sind 6 bis 14 %.</translation>
    </message>
    <message>
        <source>%1/year</source>
        <translation>%1/Jahr</translation>
    </message>
    <message>
        <source>an estimate of the large clouds’ list price</source>
        <translation>eine Schätzung des Listenpreises der großen Clouds</translation>
    </message>
    <message>
        <source>The utility’s charge for each kW of the site’s peak, cooling included. Usually $5 to $25.</source>
        <translation>Das Entgelt des Versorgers je kW Spitzenlast des Standorts, samt Kühlung. Üblich sind 5 bis 25 $.</translation>
    </message>
    <message>
        <source>%1/kW-mo</source>
        <translation>%1/kW-Mon.</translation>
    </message>
    <message>
        <source>Colocation rent for each rack, on top of any rent by the kW. Usually $1,000 to $8,000.</source>
        <translation>Colocation-Miete je Rack, zusätzlich zu einer Miete je kW. Üblich sind 1.000 bis 8.000 $.</translation>
    </message>
    <message>
        <source>%1/month</source>
        <translation>%1/Monat</translation>
    </message>
    <message>
        <source>Licence an accelerator</source>
        <translation>Lizenz je Beschleuniger</translation>
    </message>
    <message>
        <source>Software for each owned accelerator, where no line prices licences. Usually $150 to $4,500.</source>
        <translation>Software je eigenem Beschleuniger, sofern keine Position Lizenzen enthält. Üblich sind 150 bis 4.500 $.</translation>
    </message>
    <message>
        <source>Licence a node</source>
        <translation>Lizenz je Knoten</translation>
    </message>
    <message>
        <source>Software for each owned node, where no line prices licences. Usually $300 to $3,000.</source>
        <translation>Software je eigenem Knoten, sofern keine Position Lizenzen enthält. Üblich sind 300 bis 3.000 $.</translation>
    </message>
    <message>
        <source>Security, compliance</source>
        <translation>Sicherheit, Compliance</translation>
    </message>
    <message>
        <source>Audits, certification and security tools. Usually $30,000 to $300,000.</source>
        <translation>Audits, Zertifizierung und Sicherheitswerkzeuge. Üblich sind 30.000 bis 300.000 $.</translation>
    </message>
    <message>
        <source>Data kept with a provider, beyond what the scenario’s lines cover. Often hundreds of TB.</source>
        <translation>Bei einem Anbieter abgelegte Daten, über die Positionen des Szenarios hinaus. Oft Hunderte TB.</translation>
    </message>
    <message>
        <source>Storage, a TB</source>
        <translation>Storage je TB</translation>
    </message>
    <message>
        <source>Usually $6 to $25 for objects, and $60 to $200 for a parallel file system.</source>
        <translation>Üblich sind 6 bis 25 $ für Objekte und 60 bis 200 $ für ein paralleles Dateisystem.</translation>
    </message>
    <message>
        <source>Egress a month</source>
        <translation>Egress pro Monat</translation>
    </message>
    <message>
        <source>Data taken out of a provider, beyond what the scenario’s lines cover. Often tens of TB.</source>
        <translation>Von einem Anbieter abgerufene Daten, über die Positionen des Szenarios hinaus. Oft Dutzende TB.</translation>
    </message>
    <message>
        <source>Egress, a TB</source>
        <translation>Egress je TB</translation>
    </message>
    <message>
        <source>Usually nothing to $90.</source>
        <translation>Üblich sind 0 bis 90 $.</translation>
    </message>
    <message>
        <source>%1/TB</source>
        <translation>%1/TB</translation>
    </message>
    <message>
        <source>Electricity rises by</source>
        <translation>Strompreis steigt um</translation>
    </message>
    <message>
        <source>Energy and demand charges rise by this after each year. Usually 2 to 6%.</source>
        <translation>Arbeits- und Leistungspreis steigen nach jedem Jahr um diesen Anteil. Üblich sind 2 bis 6 %.</translation>
    </message>
    <message>
        <source>Other prices rise by</source>
        <translation>Übrige Preise steigen um</translation>
    </message>
    <message>
        <source>Other assumed running costs rise by this after each year; lines and rent keep their price. Usually 2 to 5%.</source>
        <translation>Die übrigen angenommenen laufenden Kosten steigen nach jedem Jahr um diesen Anteil; Positionen und Miete behalten ihren Preis. Üblich sind 2 bis 5 %.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>What a scenario delivers, as a share of the prediction. It scales the cost of work where scenarios are compared.</source>
        <translation>Was ein Szenario leistet, als Anteil der Vorhersage. Im Vergleich der Szenarien skaliert das die Kosten der Arbeit.</translation>
    </message>
    <message>
        <source>Error of a price</source>
        <translation>Preisunsicherheit</translation>
    </message>
    <message>
        <source>How far an estimated price that has no range of its own may be off, either way.</source>
        <translation>Wie weit ein geschätzter Preis ohne eigene Spanne nach oben oder unten abweichen kann.</translation>
    </message>
    <message>
        <source>an estimate</source>
        <translation>eine Schätzung</translation>
    </message>
    <message>
        <source>Cost of capital</source>
        <translation>Kalkulationszins</translation>
    </message>
    <message>
        <source>The yearly rate at which the present value discounts later payments. Usually 6 to 12%.</source>
        <translation>Der Jahreszins, mit dem der Barwert spätere Zahlungen abzinst. Üblich sind 6 bis 12 %.</translation>
    </message>
    <message>
        <source>Carbon</source>
        <translation>CO₂</translation>
    </message>
    <message>
        <source>Grams of CO₂e for a kWh: 35 in Sweden, 41 in France, 330 in Germany, 384 in the USA.</source>
        <translation>Gramm CO₂e je kWh: 35 in Schweden, 41 in Frankreich, 330 in Deutschland, 384 in den USA.</translation>
    </message>
    <message>
        <source>g/kWh</source>
        <translation>g/kWh</translation>
    </message>
    <message>
        <source>the world’s average, from an untraced list</source>
        <translation>der Weltdurchschnitt, aus einer Liste ungeklärter Herkunft</translation>
    </message>
    <message>
        <source>Resale value</source>
        <translation>Wiederverkaufswert</translation>
    </message>
    <message>
        <source>What the hardware fetches at the end of the horizon, as a share of its price.</source>
        <translation>Was die Hardware am Ende des Zeitraums einbringt, als Anteil ihres Preises.</translation>
    </message>
    <message>
        <source>depreciated</source>
        <translation>Buchwert</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Costs are counted for this long from the day the cluster goes live.</source>
        <translation>So lange werden die Kosten ab der Inbetriebnahme des Clusters gezählt.</translation>
    </message>
    <message>
        <source>the default period of comparison</source>
        <translation>der übliche Vergleichszeitraum</translation>
    </message>
    <message>
        <source>The price of energy, billed on top of space.</source>
        <translation>Der Energiepreis, zusätzlich zur Fläche berechnet.</translation>
    </message>
    <message>
        <source>%1/kWh</source>
        <translation>%1/kWh</translation>
    </message>
    <message>
        <source>midway between 2025 US industrial and commercial rates (EIA)</source>
        <translation>Mitte zwischen US-Industrie- und Gewerbetarif 2025 (EIA)</translation>
    </message>
    <message>
        <source>Colocation rent for each kW of peak load. Zero for a room that you own.</source>
        <translation>Colocation-Miete je kW Spitzenlast. Null für einen eigenen Raum.</translation>
    </message>
    <message>
        <source>wholesale colocation in late 2025, from an untraced price list</source>
        <translation>Wholesale-Colocation Ende 2025, aus einer Preisliste ungeklärter Herkunft</translation>
    </message>
    <message>
        <source>What the people who run the cluster cost in a year, all together.</source>
        <translation>Was das Betriebspersonal des Clusters insgesamt pro Jahr kostet.</translation>
    </message>
    <message>
        <source>one cluster engineer with overheads; 1,024 accelerators need four or more</source>
        <translation>eine Fachkraft samt Gemeinkosten; 1.024 Beschleuniger brauchen mindestens vier</translation>
    </message>
    <message>
        <source>An engineer-week</source>
        <translation>Eine Personenwoche</translation>
    </message>
    <message>
        <source>Prices the porting of a workload to another software stack.</source>
        <translation>Bepreist die Portierung eines Workloads auf einen anderen Software-Stack.</translation>
    </message>
    <message>
        <source>%1/week</source>
        <translation>%1/Woche</translation>
    </message>
    <message>
        <source>a fiftieth of an engineer’s year with overheads</source>
        <translation>ein Fünfzigstel eines Entwicklerjahres samt Gemeinkosten</translation>
    </message>
    <message>
        <source>Spares a year</source>
        <translation>Ersatzteile pro Jahr</translation>
    </message>
    <message>
        <source>Spare parts each year, as a share of the hardware’s price.</source>
        <translation>Ersatzteile pro Jahr, als Anteil am Hardwarepreis.</translation>
    </message>
    <message>
        <source>an untraced price list</source>
        <translation>eine Preisliste ungeklärter Herkunft</translation>
    </message>
    <message>
        <source>Warranty</source>
        <translation>Garantie</translation>
    </message>
    <message>
        <source>Support is in the hardware’s price for this long.</source>
        <translation>So lange ist der Support im Hardwarepreis enthalten.</translation>
    </message>
    <message>
        <source>three years usually come with a server</source>
        <translation>bei Servern sind drei Jahre üblich</translation>
    </message>
    <message>
        <source>Support a year</source>
        <translation>Support pro Jahr</translation>
    </message>
    <message>
        <source>Support each year after the warranty, as a share of the hardware’s price.</source>
        <translation>Support pro Jahr nach der Garantie, als Anteil am Hardwarepreis.</translation>
    </message>
    <message>
        <source>Hardware life</source>
        <translation>Nutzungsdauer</translation>
    </message>
    <message>
        <source>The hardware loses its value evenly over this time.</source>
        <translation>Über diese Zeit verliert die Hardware gleichmäßig ihren Wert.</translation>
    </message>
    <message>
        <source>GPU clouds depreciate over four to six years; H100 resale prices go as low as three</source>
        <translation>GPU-Clouds schreiben über vier bis sechs Jahre ab; H100-Gebrauchtpreise entsprechen teils nur drei</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>What scenarios are ranked by. Without a workload, the cost of work gives way to the TCO.</source>
        <translation>Wonach die Szenarien geordnet werden. Ohne Workload tritt die TCO an die Stelle der Kosten der Arbeit.</translation>
    </message>
    <message>
        <source>Cost of work</source>
        <translation>Kosten der Arbeit</translation>
    </message>
    <message>
        <source>TCO</source>
        <translation>TCO</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Auszahlungen</translation>
    </message>
    <message>
        <source>Cost an hour</source>
        <translation>Kosten pro Stunde</translation>
    </message>
    <message>
        <source>what the work costs is what differs between accelerators</source>
        <translation>Beschleuniger unterscheiden sich darin, was die Arbeit kostet</translation>
    </message>
    <message>
        <source>Workload to rank by</source>
        <translation>Verglichener Workload</translation>
    </message>
    <message>
        <source>The name of the workload whose cost is compared.</source>
        <translation>Der Name des Workloads, dessen Kosten verglichen werden.</translation>
    </message>
    <message>
        <source>the first</source>
        <translation>der erste</translation>
    </message>
    <message>
        <source>Date of the rates</source>
        <translation>Datum der Kurse</translation>
    </message>
    <message>
        <source>The day of the exchange rates, as year-month-day: 2027-03-01. Reports state it.</source>
        <translation>Der Tag der Wechselkurse, als Jahr-Monat-Tag: 2027-03-01. Berichte nennen ihn.</translation>
    </message>
    <message>
        <source>The measured use</source>
        <translation>Die gemessene Auslastung</translation>
    </message>
    <message>
        <source>The measured power</source>
        <translation>Die gemessene Leistung</translation>
    </message>
    <message>
        <source>A demand profile has %1 hours, not %2.</source>
        <translation>Ein Bedarfsprofil hat %1 Stunden, nicht %2.</translation>
    </message>
    <message>
        <source>The demand in an hour</source>
        <translation>Der Bedarf in einer Stunde</translation>
    </message>
    <message>
        <source>A demand profile needs some demand in at least one hour.</source>
        <translation>Ein Bedarfsprofil braucht in mindestens einer Stunde Bedarf.</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>belegt</translation>
    </message>
    <message>
        <source>o’clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Working day</source>
        <translation>Werktag</translation>
    </message>
    <message>
        <source>Busy accelerators by day, Monday to Friday.</source>
        <translation>Belegte Beschleuniger tagsüber, Montag bis Freitag.</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Busy accelerators in the other hours of those days.</source>
        <translation>Belegte Beschleuniger in den übrigen Stunden dieser Tage.</translation>
    </message>
    <message>
        <source>as by day</source>
        <translation>wie tagsüber</translation>
    </message>
    <message>
        <source>Weekend</source>
        <translation>Wochenende</translation>
    </message>
    <message>
        <source>Busy accelerators on Saturday and Sunday.</source>
        <translation>Belegte Beschleuniger am Samstag und Sonntag.</translation>
    </message>
    <message>
        <source>as by night</source>
        <translation>wie nachts</translation>
    </message>
    <message>
        <source>Day starts</source>
        <translation>Tag beginnt</translation>
    </message>
    <message>
        <source>The hour at which the working day starts.</source>
        <translation>Die Stunde, zu der der Arbeitstag beginnt.</translation>
    </message>
    <message>
        <source>Day ends</source>
        <translation>Tag endet</translation>
    </message>
    <message>
        <source>The hour at which the working day ends.</source>
        <translation>Die Stunde, zu der der Arbeitstag endet.</translation>
    </message>
    <message>
        <source>A profile needs the busy accelerators of a working day.</source>
        <translation>Ein Profil braucht die belegten Beschleuniger eines Werktags.</translation>
    </message>
    <message>
        <source>The working day must not start and end at the same hour.</source>
        <translation>Der Arbeitstag darf nicht zur selben Stunde beginnen und enden.</translation>
    </message>
    <message>
        <source>%1 is a fixed tray of %2. Select the whole system by its name above the rack.</source>
        <translation>%1 ist ein festes Tray von %2. Wählen Sie das ganze System an seinem Namen über dem Rack aus.</translation>
    </message>
    <message>
        <source>The catalog has no part “%1”.</source>
        <translation>Der Katalog enthält kein Bauteil „%1“.</translation>
    </message>
    <message>
        <source>The kind and trays of %1 cannot change while it is in the plan.</source>
        <translation>Art und Trays von %1 lassen sich nicht ändern, solange es im Plan ist.</translation>
    </message>
    <message>
        <source>%1 goes in a rack, not on the floor.</source>
        <translation>%1 gehört in ein Rack, nicht auf den Boden.</translation>
    </message>
    <message>
        <source>A scenario holds at most %1 racks.</source>
        <translation>Ein Szenario fasst höchstens %1 Racks.</translation>
    </message>
    <message>
        <source>That rack is no longer in the plan.</source>
        <translation>Dieses Rack ist nicht mehr im Plan.</translation>
    </message>
    <message>
        <source>Another rack is named %1.</source>
        <translation>Ein anderes Rack heißt bereits %1.</translation>
    </message>
    <message>
        <source>The pool “%1” holds another type of node.</source>
        <translation>Der Pool „%1“ enthält einen anderen Knotentyp.</translation>
    </message>
    <message>
        <source>That device is no longer in the plan.</source>
        <translation>Dieses Gerät ist nicht mehr im Plan.</translation>
    </message>
    <message>
        <source>Another device is named %1.</source>
        <translation>Ein anderes Gerät heißt bereits %1.</translation>
    </message>
    <message>
        <source>A device would be left without a rack.</source>
        <translation>Ein Gerät bliebe ohne Rack.</translation>
    </message>
    <message>
        <source>There is no rack there for %1.</source>
        <translation>Dort steht kein Rack für %1.</translation>
    </message>
    <message>
        <source>Another scenario is named “%1”.</source>
        <translation>Ein anderes Szenario heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not a setting of this kind of workload.</source>
        <translation>„%1“ ist keine Einstellung dieser Art von Workload.</translation>
    </message>
    <message>
        <source>A project keeps at least one scenario.</source>
        <translation>Ein Projekt behält mindestens ein Szenario.</translation>
    </message>
    <message>
        <source>There is no scenario “%1”. The project has %2.</source>
        <translation>Es gibt kein Szenario „%1“. Das Projekt enthält %2.</translation>
    </message>
    <message>
        <source>The date of the exchange rates must be a year, month and day, such as 2027-03-01, not “%1”.</source>
        <translation>Das Datum der Wechselkurse muss aus Jahr, Monat und Tag bestehen, etwa 2027-03-01, nicht „%1“.</translation>
    </message>
    <message>
        <source>Serve %1</source>
        <translation>Inferenz mit %1</translation>
    </message>
    <message>
        <source>Train %1</source>
        <translation>Training von %1</translation>
    </message>
    <message>
        <source>That workload is no longer in the project.</source>
        <translation>Dieser Workload ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>That pool is no longer in the scenario.</source>
        <translation>Dieser Pool ist nicht mehr im Szenario.</translation>
    </message>
    <message>
        <source>A workload’s share of its pool must be above 0% and at most 100%.</source>
        <translation>Der Anteil eines Workloads an seinem Pool muss über 0 % liegen und darf höchstens 100 % betragen.</translation>
    </message>
    <message>
        <source>A fabric has 1 to %1 planes.</source>
        <translation>Eine Fabric hat 1 bis %1 Ebenen.</translation>
    </message>
    <message>
        <source>That part is not in the plan.</source>
        <translation>Dieses Bauteil ist nicht im Plan.</translation>
    </message>
    <message>
        <source>A waiver needs a reason.</source>
        <translation>Eine Ausnahme braucht eine Begründung.</translation>
    </message>
    <message>
        <source>Jobs are</source>
        <translation>Jobs liegen</translation>
    </message>
    <message>
        <source>A scheduler that knows the topology packs a job under few leaves; one that does not scatters it.</source>
        <translation>Ein Scheduler, der die Topologie kennt, bündelt einen Job unter wenigen Leaves; ein anderer verstreut ihn.</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>Gebündelt</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Verstreut</translation>
    </message>
    <message>
        <source>a scheduler that knows the topology</source>
        <translation>ein Scheduler, der die Topologie kennt</translation>
    </message>
    <message>
        <source>Adaptive routing spreads a flow over all uplinks; hashing pins it to one, where flows collide. If unset, InfiniBand is adaptive and Ethernet hashed, unless the switch’s entry says otherwise.</source>
        <translation>Adaptives Routing verteilt einen Datenstrom auf alle Uplinks; Hashing bindet ihn an einen, wo Ströme kollidieren. Ohne Angabe ist InfiniBand adaptiv und Ethernet gehasht, sofern der Eintrag des Switches nichts anderes sagt.</translation>
    </message>
    <message>
        <source>Hashed</source>
        <translation>Gehasht</translation>
    </message>
    <message>
        <source>by switch</source>
        <translation>je nach Switch</translation>
    </message>
    <message>
        <source>Hashed paths reach</source>
        <translation>Hashing erreicht</translation>
    </message>
    <message>
        <source>What uplinks deliver when flows are hashed onto them, as a share of what adaptive routing gets.</source>
        <translation>Was Uplinks mit gehashten Datenströmen liefern, als Anteil dessen, was adaptives Routing erreicht.</translation>
    </message>
    <message>
        <source>NVIDIA’s claim of 60% of line rate against 95%, recalled</source>
        <translation>NVIDIAs Angabe von 60 % der Leitungsrate gegenüber 95 %, aus dem Gedächtnis</translation>
    </message>
    <message>
        <source>Copper if it reaches</source>
        <translation>Kupfer, wo es reicht</translation>
    </message>
    <message>
        <source>Copper cables cost less than optics and draw almost nothing, but are thick and stiff.</source>
        <translation>Kupferkabel kosten weniger als Optiken und brauchen fast keinen Strom, sind aber dick und steif.</translation>
    </message>
    <message>
        <source>the cheapest medium</source>
        <translation>das günstigste Medium</translation>
    </message>
    <message>
        <source>Rack to rack</source>
        <translation>Rackabstand</translation>
    </message>
    <message>
        <source>From the middle of a rack to that of its neighbour.</source>
        <translation>Von der Mitte eines Racks bis zur Mitte des benachbarten.</translation>
    </message>
    <message>
        <source>600 mm cabinets side by side</source>
        <translation>600-mm-Schränke nebeneinander</translation>
    </message>
    <message>
        <source>Row to row</source>
        <translation>Reihenabstand</translation>
    </message>
    <message>
        <source>A rack’s depth and one aisle.</source>
        <translation>Die Tiefe eines Racks und ein Gang.</translation>
    </message>
    <message>
        <source>1,200 mm racks and aisles</source>
        <translation>Racks und Gänge von je 1.200 mm</translation>
    </message>
    <message>
        <source>Tray height</source>
        <translation>Trassenhöhe</translation>
    </message>
    <message>
        <source>Cables between racks rise to a tray this far above the floor.</source>
        <translation>Kabel zwischen Racks steigen zu einer Trasse in dieser Höhe über dem Boden.</translation>
    </message>
    <message>
        <source>just above a 48U rack</source>
        <translation>knapp über einem Rack mit 48 HE</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Längenreserve</translation>
    </message>
    <message>
        <source>Added to each cable for bends and service loops.</source>
        <translation>Zuschlag je Kabel für Bögen und Serviceschlaufen.</translation>
    </message>
    <message>
        <source>half a metre at each end</source>
        <translation>ein halber Meter an jedem Ende</translation>
    </message>
    <message>
        <source>Fill limit</source>
        <translation>Füllgrenze</translation>
    </message>
    <message>
        <source>File systems slow down as they fill, so only this share of the usable capacity is planned on.</source>
        <translation>Volle Dateisysteme werden langsam, daher wird nur mit diesem Anteil der nutzbaren Kapazität geplant.</translation>
    </message>
    <message>
        <source>advice for Lustre in Machine Learning Engineering (Bekman)</source>
        <translation>Empfehlung für Lustre in Machine Learning Engineering (Bekman)</translation>
    </message>
    <message>
        <source>All the data that is kept. If empty, it is what the training workloads read in an epoch.</source>
        <translation>Alle Daten, die vorgehalten werden. Ohne Angabe das, was die Trainings-Workloads in einer Epoche lesen.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>Behaltene Checkpoints</translation>
    </message>
    <message>
        <source>The latest checkpoints of each training workload that stay on the hot and warm tiers.</source>
        <translation>Die jüngsten Checkpoints jedes Trainings-Workloads, die auf der heißen und der warmen Stufe bleiben.</translation>
    </message>
    <message>
        <source>a planning figure</source>
        <translation>ein Planwert</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>Aufbewahrung</translation>
    </message>
    <message>
        <source>One checkpoint a day is archived on the cold tier for this many days.</source>
        <translation>Ein Checkpoint pro Tag wird so viele Tage auf der kalten Stufe archiviert.</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>A node must read</source>
        <translation>Leserate je Knoten</translation>
    </message>
    <message>
        <source>What each node must be able to read while all do. If empty, it is what the workload needs.</source>
        <translation>Was jeder Knoten lesen können muss, während alle lesen. Ohne Angabe das, was der Workload braucht.</translation>
    </message>
    <message>
        <source>as needed</source>
        <translation>nach Bedarf</translation>
    </message>
    <message>
        <source>Cache data on nodes</source>
        <translation>Cache auf den Knoten</translation>
    </message>
    <message>
        <source>A job reads from its nodes’ own NVMe drives, if its data fits on them.</source>
        <translation>Ein Job liest von den NVMe-Laufwerken seiner Knoten, wenn seine Daten darauf passen.</translation>
    </message>
    <message>
        <source>data is read from shared storage</source>
        <translation>Daten werden vom gemeinsamen Storage gelesen</translation>
    </message>
    <message>
        <source>Demand growth, a year</source>
        <translation>Bedarfszuwachs pro Jahr</translation>
    </message>
    <message>
        <source>The workloads’ demand and the demand profile grow by this much in a year, month by month. 100% doubles them.</source>
        <translation>Der Bedarf der Workloads und das Bedarfsprofil wachsen Monat für Monat, in einem Jahr um diesen Anteil. 100 % verdoppeln sie.</translation>
    </message>
    <message>
        <source>From an order until its racks are in service. Unless it is set, a quote’s own lead time is used.</source>
        <translation>Von der Bestellung bis zum Betrieb ihrer Racks. Ohne Angabe gilt die Lieferzeit des Angebots.</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>a planning figure; ask the vendor</source>
        <translation>ein Planwert; fragen Sie den Anbieter</translation>
    </message>
    <message>
        <source>Go-live date</source>
        <translation>Inbetriebnahme</translation>
    </message>
    <message>
        <source>The first day of month 1, as year-month-day: 2027-03-01. It turns months into dates.</source>
        <translation>Der erste Tag von Monat 1, als Jahr-Monat-Tag: 2027-03-01. Damit werden aus Monaten Kalenderdaten.</translation>
    </message>
    <message>
        <source>Rentals end</source>
        <translation>Mieten enden</translation>
    </message>
    <message>
        <source>Each rental is given back after its last month. Otherwise it goes on at its rate.</source>
        <translation>Jede Miete endet nach ihrem letzten Monat. Sonst läuft sie zu ihrem Preis weiter.</translation>
    </message>
    <message>
        <source>a rental goes on unless stated</source>
        <translation>ohne Angabe läuft eine Miete weiter</translation>
    </message>
    <message>
        <source>The go-live date must be a year, month and day, such as 2027-03-01, not “%1”.</source>
        <translation>Das Datum der Inbetriebnahme muss aus Jahr, Monat und Tag bestehen, etwa 2027-03-01, nicht „%1“.</translation>
    </message>
    <message>
        <source>A line needs a description.</source>
        <translation>Eine Position braucht eine Beschreibung.</translation>
    </message>
    <message>
        <source>A discount must be zero or a negative amount.</source>
        <translation>Ein Rabatt muss null oder ein negativer Betrag sein.</translation>
    </message>
    <message>
        <source>A price must be 0 or more. Enter a credit as a discount.</source>
        <translation>Ein Preis muss mindestens 0 sein. Geben Sie eine Gutschrift als Rabatt ein.</translation>
    </message>
    <message>
        <source>That line is no longer in the scenario.</source>
        <translation>Diese Position ist nicht mehr im Szenario.</translation>
    </message>
    <message>
        <source>The first month</source>
        <translation>Der erste Monat</translation>
    </message>
    <message>
        <source>The last month</source>
        <translation>Der letzte Monat</translation>
    </message>
    <message>
        <source>changed by the buyer</source>
        <translation>vom Käufer geändert</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmalig</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>Monatlich</translation>
    </message>
    <message>
        <source>Every year</source>
        <translation>Jährlich</translation>
    </message>
    <message>
        <source>Indicative</source>
        <translation>Richtpreis</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Rabatt</translation>
    </message>
    <message>
        <source>Cooling retrofit</source>
        <translation>Nachrüstung der Kühlung</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Ein Name darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Not matched</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Cooling plant</source>
        <translation>Kälteanlage</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Rented service</source>
        <translation>Gemieteter Dienst</translation>
    </message>
    <message>
        <source>Nothing recognised</source>
        <translation>Nichts erkannt</translation>
    </message>
    <message>
        <source>By its words</source>
        <translation>Nach dem Wortlaut</translation>
    </message>
    <message>
        <source>Read from its description</source>
        <translation>Aus der Beschreibung gelesen</translation>
    </message>
    <message>
        <source>By the model in its description</source>
        <translation>Nach dem Modell in der Beschreibung</translation>
    </message>
    <message>
        <source>By part number</source>
        <translation>Nach Artikelnummer</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Optiken</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>PDUs</source>
        <translation>PDUs</translation>
    </message>
    <message>
        <source>Cooling water</source>
        <translation>Kühlwasser</translation>
    </message>
    <message>
        <source>Management network</source>
        <translation>Management-Netz</translation>
    </message>
    <message>
        <source>row %1 (%2)</source>
        <translation>Zeile %1 (%2)</translation>
    </message>
    <message>
        <source>The plan has no use for %1 of %2.</source>
        <translation>Der Plan hat für %1 Stück aus %2 keine Verwendung.</translation>
    </message>
    <message>
        <source>The unit price of %1 is %2 of what rivals ask.</source>
        <translation>Der Stückpreis in %1 beträgt %2 dessen, was Wettbewerber verlangen.</translation>
    </message>
    <message>
        <source>%1 of %2 are paid for, but have no place in the plan: its figures leave them out.</source>
        <translation>%1 Stück aus %2 werden bezahlt, haben aber keinen Platz im Plan: Seine Kennzahlen lassen sie aus.</translation>
    </message>
    <message>
        <source>Support is paid to month %1: %2 of its price is for months after the horizon. With licences, %3 is prepaid.</source>
        <translation>Der Support ist bis Monat %1 bezahlt: %2 seines Preises entfallen auf Monate nach dem Zeitraum. Mit Lizenzen sind %3 vorausbezahlt.</translation>
    </message>
    <message>
        <source>Support is paid to month %1: %2 of its price is for months after the horizon.</source>
        <translation>Der Support ist bis Monat %1 bezahlt: %2 seines Preises entfallen auf Monate nach dem Zeitraum.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) (is|are) paid for but matched to nothing, from %1.</source>
        <translation>
            <numerusform>%n Position wird bezahlt, ist aber nicht zugeordnet: %1.</numerusform>
            <numerusform>%n Positionen werden bezahlt, sind aber nicht zugeordnet, zuerst %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The words or the price leave %n line(s) in doubt, from %1.</source>
        <translation>
            <numerusform>Wortlaut oder Preis lassen bei %n Position Zweifel: %1.</numerusform>
            <numerusform>Wortlaut oder Preis lassen bei %n Positionen Zweifel, zuerst %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server(s)</source>
        <translation>
            <numerusform>%n Server</numerusform>
            <numerusform>%n Server</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch(es)</source>
        <translation>
            <numerusform>%n Switch</numerusform>
            <numerusform>%n Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n network adapter(s)</source>
        <translation>
            <numerusform>%n Netzwerkadapter</numerusform>
            <numerusform>%n Netzwerkadapter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Optics or cables for %n compute link(s)</source>
        <translation>
            <numerusform>Optiken oder Kabel für %n Compute-Link</numerusform>
            <numerusform>Optiken oder Kabel für %n Compute-Links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cables for %n storage or management link(s)</source>
        <translation>
            <numerusform>Kabel für %n Storage- oder Management-Link</numerusform>
            <numerusform>Kabel für %n Storage- oder Management-Links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n PDU(s)</source>
        <translation>
            <numerusform>%n PDU</numerusform>
            <numerusform>%n PDUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coolant unit(s) or cooled door(s)</source>
        <translation>
            <numerusform>%n CDU oder Rücktürkühler</numerusform>
            <numerusform>%n CDUs oder Rücktürkühler</numerusform>
        </translation>
    </message>
    <message>
        <source>Cooling water for %1</source>
        <translation>Kühlwasser für %1</translation>
    </message>
    <message numerus="yes">
        <source>%n shared storage system(s)</source>
        <translation>
            <numerusform>%n gemeinsames Storage-System</numerusform>
            <numerusform>%n gemeinsame Storage-Systeme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n management switch(es)</source>
        <translation>
            <numerusform>%n Management-Switch</numerusform>
            <numerusform>%n Management-Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Installation of %n node(s)</source>
        <translation>
            <numerusform>Installation von %n Knoten</numerusform>
            <numerusform>Installation von %n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Freight for %n node(s)</source>
        <translation>
            <numerusform>Fracht für %n Knoten</numerusform>
            <numerusform>Fracht für %n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cluster software for %n node(s)</source>
        <translation>
            <numerusform>Cluster-Software für %n Knoten</numerusform>
            <numerusform>Cluster-Software für %n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Support for %n node(s)</source>
        <translation>
            <numerusform>Support für %n Knoten</numerusform>
            <numerusform>Support für %n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Months left open</source>
        <translation>Offene Monate</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>kein Preis</translation>
    </message>
    <message>
        <source>Not in the quote: %1.</source>
        <translation>Nicht im Angebot: %1.</translation>
    </message>
    <message>
        <source>Not in the quote: %1, at your price of %2.</source>
        <translation>Nicht im Angebot: %1, zu Ihrem Preis von %2.</translation>
    </message>
    <message>
        <source>Not in the quote: %1, which cannot be priced yet.</source>
        <translation>Nicht im Angebot: %1; ein Preis lässt sich noch nicht nennen.</translation>
    </message>
    <message>
        <source>Only partly in the quote: %1. The rest is estimated at %2.</source>
        <translation>Nur teilweise im Angebot: %1. Der Rest wird auf %2 geschätzt.</translation>
    </message>
    <message>
        <source>Not in the quote: %1, estimated at %2.</source>
        <translation>Nicht im Angebot: %1, geschätzt auf %2.</translation>
    </message>
    <message>
        <source>from month %1</source>
        <translation>ab Monat %1</translation>
    </message>
    <message>
        <source>month %1</source>
        <translation>Monat %1</translation>
    </message>
    <message>
        <source>months %1 to %2</source>
        <translation>Monate %1 bis %2</translation>
    </message>
    <message>
        <source>A month must be from 1 to %1.</source>
        <translation>Ein Monat muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>The last month, %1, is before the first, %2.</source>
        <translation>Der letzte Monat, %1, liegt vor dem ersten, %2.</translation>
    </message>
    <message>
        <source>Rack %1 has no room for more than %2 PDUs.</source>
        <translation>Rack %1 hat nur Platz für %2 PDUs.</translation>
    </message>
    <message>
        <source>Rack %1 already has a rear door.</source>
        <translation>Rack %1 hat bereits einen Rücktürkühler.</translation>
    </message>
    <message>
        <source>An immersion tank has no rear door.</source>
        <translation>Ein Tauchtank hat keine Rücktür.</translation>
    </message>
    <message>
        <source>This door needs a rack that is %1 wide.</source>
        <translation>Diese Tür braucht ein Rack mit %1 Breite.</translation>
    </message>
    <message>
        <source>%1 is a tray of a %2 and stays in it.</source>
        <translation>%1 ist ein Tray von %2 und bleibt darin.</translation>
    </message>
    <message>
        <source>%1 is a %2, which takes no other equipment.</source>
        <translation>%1 ist vom Typ %2 und nimmt keine anderen Geräte auf.</translation>
    </message>
    <message>
        <source>%1 does not mount in a rack.</source>
        <translation>%1 lässt sich nicht in ein Rack einbauen.</translation>
    </message>
    <message>
        <source>%1 cannot change between rails and zero-U mounting while it is placed.</source>
        <translation>%1 kann im eingebauten Zustand nicht zwischen Schienen- und 0-HE-Montage wechseln.</translation>
    </message>
    <message>
        <source>%1 is %2 deep, more than half of the rack.</source>
        <translation>%1 ist %2 tief, mehr als das halbe Rack.</translation>
    </message>
    <message>
        <source>%1 needs the rack’s whole width.</source>
        <translation>%1 braucht die ganze Breite des Racks.</translation>
    </message>
    <message>
        <source>It would stick out of rack %1.</source>
        <translation>Es würde aus Rack %1 herausragen.</translation>
    </message>
    <message>
        <source>%1 is in the way at %2.</source>
        <translation>%1 ist auf %2 im Weg.</translation>
    </message>
    <message>
        <source>The nearest free position is %1.</source>
        <translation>Der nächste freie Platz ist %1.</translation>
    </message>
    <message>
        <source>Rack %1 has no free %2.</source>
        <translation>Rack %1 hat keine %2 am Stück frei.</translation>
    </message>
    <message>
        <source>0U</source>
        <translation>0 HE</translation>
    </message>
    <message>
        <source>U%1</source>
        <translation>HE %1</translation>
    </message>
    <message>
        <source>U%1–U%2</source>
        <translation>HE %1–%2</translation>
    </message>
    <message>
        <source>That is off the floor.</source>
        <translation>Das liegt außerhalb der Stellfläche.</translation>
    </message>
    <message>
        <source>Rack %1: %2</source>
        <translation>Rack %1: %2</translation>
    </message>
    <message>
        <source>%1 does not fit in rack %2. %3</source>
        <translation>%1 passt nicht in Rack %2. %3</translation>
    </message>
    <message>
        <source>Racks %1 and %2 stand in one place in the same months.</source>
        <translation>Die Racks %1 und %2 stehen in denselben Monaten am selben Platz.</translation>
    </message>
    <message>
        <source>Only servers and accelerators can be rented, not %1.</source>
        <translation>Nur Server und Beschleuniger lassen sich mieten, nicht %1.</translation>
    </message>
    <message>
        <source>%1 has no accelerators, so its price must be given by the month.</source>
        <translation>%1 hat keine Beschleuniger, daher muss der Preis pro Monat angegeben werden.</translation>
    </message>
    <message>
        <source>Base plan</source>
        <translation>Basisplan</translation>
    </message>
    <message>
        <source>“%1” is no value for %2. Give %3.</source>
        <translation>„%1“ ist kein Wert für %2. Erwartet wird %3.</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>eines von: %1</translation>
    </message>
    <message>
        <source>a number from 1</source>
        <translation>eine Zahl ab 1</translation>
    </message>
    <message>
        <source>a date such as 2027-01-31</source>
        <translation>ein Datum wie 2027-01-31</translation>
    </message>
    <message>
        <source>a number from 0 to 600</source>
        <translation>eine Zahl von 0 bis 600</translation>
    </message>
    <message>
        <source>a code such as USD or EUR</source>
        <translation>ein Code wie USD oder EUR</translation>
    </message>
    <message>
        <source>“%1” is not a choice in reading a quote.</source>
        <translation>„%1“ ist keine Einstellung zum Lesen eines Angebots.</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Gezählt</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>Enthalten</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Item number</source>
        <translation>Positionsnummer</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Term in months</source>
        <translation>Laufzeit in Monaten</translation>
    </message>
    <message>
        <source>Billing period</source>
        <translation>Abrechnungszeitraum</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>List price</source>
        <translation>Listenpreis</translation>
    </message>
    <message>
        <source>Hourly unit price</source>
        <translation>Stückpreis pro Stunde</translation>
    </message>
    <message>
        <source>Monthly unit price</source>
        <translation>Stückpreis pro Monat</translation>
    </message>
    <message>
        <source>Yearly unit price</source>
        <translation>Stückpreis pro Jahr</translation>
    </message>
    <message>
        <source>Upfront amount</source>
        <translation>Einmalbetrag</translation>
    </message>
    <message>
        <source>Monthly amount</source>
        <translation>Monatsbetrag</translation>
    </message>
    <message>
        <source>Yearly amount</source>
        <translation>Jahresbetrag</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorne</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Full depth</source>
        <translation>Volle Tiefe</translation>
    </message>
    <message>
        <source>Half depth</source>
        <translation>Halbe Tiefe</translation>
    </message>
    <message>
        <source>Full width</source>
        <translation>Volle Breite</translation>
    </message>
    <message>
        <source>Left half</source>
        <translation>Linke Hälfte</translation>
    </message>
    <message>
        <source>Right half</source>
        <translation>Rechte Hälfte</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Compute tray</source>
        <translation>Compute-Tray</translation>
    </message>
    <message>
        <source>Switch tray</source>
        <translation>Switch-Tray</translation>
    </message>
    <message>
        <source>N, no spare feed</source>
        <translation>N, ohne Reserve</translation>
    </message>
    <message>
        <source>N+1, any one lost</source>
        <translation>N+1, eine fällt aus</translation>
    </message>
    <message>
        <source>2N, one side lost</source>
        <translation>2N, eine Seite fällt aus</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>On-Demand</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Serverless</source>
        <translation>Serverless</translation>
    </message>
    <message>
        <source>a planning figure; measure your own</source>
        <translation>ein Planwert; messen Sie selbst</translation>
    </message>
    <message>
        <source>Rent to compare</source>
        <translation>Vergleichsmiete</translation>
    </message>
    <message>
        <source>The on-demand price of an accelerator-hour that owning is set against. If empty: that of the scenario’s own autoscaled rental, or else the middle of the price list.</source>
        <translation>Der On-Demand-Preis einer Beschleunigerstunde, mit dem der Kauf verglichen wird. Ohne Angabe der Preis der automatisch skalierten Miete des Szenarios, sonst die Mitte der Preisliste.</translation>
    </message>
    <message>
        <source>%1/h</source>
        <translation>%1/h</translation>
    </message>
    <message>
        <source>Autoscaling headroom</source>
        <translation>Autoscaling-Reserve</translation>
    </message>
    <message>
        <source>What an autoscaler holds above each hour’s demand, for bursts within the hour and for starting up.</source>
        <translation>Was ein Autoscaler über den Bedarf jeder Stunde hinaus vorhält, für Spitzen innerhalb der Stunde und zum Hochfahren.</translation>
    </message>
    <message>
        <source>Spot preemptions</source>
        <translation>Spot-Unterbrechungen</translation>
    </message>
    <message>
        <source>How often a job on spot capacity is stopped. Losing any one of its nodes stops all of it.</source>
        <translation>Wie oft ein Job auf Spot-Kapazität gestoppt wird. Der Verlust eines einzigen Knotens stoppt ihn ganz.</translation>
    </message>
    <message>
        <source>a day</source>
        <translation>pro Tag</translation>
    </message>
    <message>
        <source>Spot checkpoint every</source>
        <translation>Spot-Checkpoint alle</translation>
    </message>
    <message>
        <source>A preemption loses half of this on average.</source>
        <translation>Eine Unterbrechung kostet im Mittel die Hälfte davon.</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>hourly checkpoints</source>
        <translation>stündliche Checkpoints</translation>
    </message>
    <message>
        <source>Spot restart takes</source>
        <translation>Spot-Neustart dauert</translation>
    </message>
    <message>
        <source>Paid time from a preemption until the job computes again.</source>
        <translation>Bezahlte Zeit von einer Unterbrechung, bis der Job wieder rechnet.</translation>
    </message>
    <message>
        <source>a new node, its image and the last checkpoint</source>
        <translation>ein neuer Knoten, sein Image und der letzte Checkpoint</translation>
    </message>
    <message>
        <source>Rent until delivery</source>
        <translation>Miete bis zur Lieferung</translation>
    </message>
    <message>
        <source>The price of an accelerator-hour that is rented until the owned racks go live. It is paid in month 0.</source>
        <translation>Der Preis einer Beschleunigerstunde, die bis zur Inbetriebnahme der eigenen Racks gemietet wird. Er wird in Monat 0 gezahlt.</translation>
    </message>
    <message>
        <source>Wait for delivery</source>
        <translation>Wartezeit bis Lieferung</translation>
    </message>
    <message>
        <source>How long capacity is rented before the owned racks go live. If empty: the quote’s lead time.</source>
        <translation>Wie lange vor der Inbetriebnahme der eigenen Racks gemietet wird. Ohne Angabe die Lieferzeit des Angebots.</translation>
    </message>
    <message>
        <source>Rented meanwhile</source>
        <translation>So lange gemietet</translation>
    </message>
    <message>
        <source>The share of the owned accelerators that is rented, around the clock, until they go live.</source>
        <translation>Der Anteil der eigenen Beschleuniger, der bis zu ihrer Inbetriebnahme rund um die Uhr gemietet wird.</translation>
    </message>
    <message>
        <source>as many as are on order</source>
        <translation>so viele wie bestellt</translation>
    </message>
    <message>
        <source>The number rented</source>
        <translation>Die gemietete Anzahl</translation>
    </message>
    <message>
        <source>A price must be 0 or more.</source>
        <translation>Ein Preis muss mindestens 0 sein.</translation>
    </message>
    <message>
        <source>The price of an accelerator-hour</source>
        <translation>Der Preis einer Beschleunigerstunde</translation>
    </message>
    <message>
        <source>That rental is no longer in the scenario.</source>
        <translation>Diese Miete ist nicht mehr im Szenario.</translation>
    </message>
    <message>
        <source>Reserved, 1 year</source>
        <translation>Reserviert, 1 Jahr</translation>
    </message>
    <message>
        <source>Reserved, 3 years</source>
        <translation>Reserviert, 3 Jahre</translation>
    </message>
    <message>
        <source>Flex start</source>
        <translation>Flex-Start</translation>
    </message>
    <message>
        <source>The price list has no “%1”. Its ids are like “%2”.</source>
        <translation>Die Preisliste enthält „%1“ nicht. Ihre IDs sehen aus wie „%2“.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>keine Grenze</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>The most that all the equipment may draw, without cooling.</source>
        <translation>Was alle Geräte zusammen höchstens aufnehmen dürfen, ohne Kühlung.</translation>
    </message>
    <message>
        <source>The most that the site delivers to one rack.</source>
        <translation>Was der Standort höchstens an ein Rack liefert.</translation>
    </message>
    <message>
        <source>Feeds a rack</source>
        <translation>Einspeisungen je Rack</translation>
    </message>
    <message>
        <source>The circuits that reach one rack: 2 for A and B. Each PDU or power shelf takes one.</source>
        <translation>Die Stromkreise, die ein Rack erreichen: 2 für A und B. Jede PDU und jedes Power-Shelf belegt einen.</translation>
    </message>
    <message>
        <source>The most that one row’s busway or panel delivers.</source>
        <translation>Was Stromschiene oder Verteiler einer Reihe höchstens liefern.</translation>
    </message>
    <message>
        <source>Shelf voltage</source>
        <translation>Shelf-Spannung</translation>
    </message>
    <message>
        <source>The three-phase supply to power shelves, between lines. It gives their amps; a PDU has a voltage of its own.</source>
        <translation>Die Drehstromversorgung der Power-Shelves, zwischen den Außenleitern. Daraus folgt ihre Stromstärke; eine PDU hat ihre eigene Spannung.</translation>
    </message>
    <message>
        <source>the supply that NVIDIA’s DGX SuperPOD guide prefers</source>
        <translation>die Versorgung, die NVIDIAs Leitfaden zum DGX SuperPOD bevorzugt</translation>
    </message>
    <message>
        <source>What the floor bears under a cabinet. Raised floors commonly take about 1,200 kg/m² (250 lb/ft²).</source>
        <translation>Was der Boden unter einem Schrank trägt. Doppelböden tragen meist etwa 1.200 kg/m² (250 lb/ft²).</translation>
    </message>
    <message>
        <source>kg/m²</source>
        <translation>kg/m²</translation>
    </message>
    <message>
        <source>Floor positions for racks and floor-standing coolant units.</source>
        <translation>Stellplätze für Racks und freistehende CDUs.</translation>
    </message>
    <message>
        <source>Open aisles remove about 30 kW from a rack, contained aisles about 41 kW.</source>
        <translation>Offene Gänge führen etwa 30 kW aus einem Rack ab, eingehauste etwa 41 kW.</translation>
    </message>
    <message>
        <source>Open aisles</source>
        <translation>Offene Gänge</translation>
    </message>
    <message>
        <source>Contained aisles</source>
        <translation>Einhausung</translation>
    </message>
    <message>
        <source>The heat that the air handlers remove from one row.</source>
        <translation>Die Wärme, die die Umluftkühler aus einer Reihe abführen.</translation>
    </message>
    <message>
        <source>Inlet air</source>
        <translation>Zuluft</translation>
    </message>
    <message>
        <source>The warmest air that reaches the front of a rack. ASHRAE recommends 18 to 27 °C.</source>
        <translation>Die wärmste Luft, die die Front eines Racks erreicht. ASHRAE empfiehlt 18 bis 27 °C.</translation>
    </message>
    <message>
        <source>Coolant</source>
        <translation>Kühlmittel</translation>
    </message>
    <message>
        <source>The warmest coolant that reaches the cold plates: the facility’s water plus the CDU’s approach, about 4 K.</source>
        <translation>Das wärmste Kühlmittel, das die Kühlplatten erreicht: das Gebäudewasser plus die Grädigkeit der CDU, etwa 4 K.</translation>
    </message>
    <message>
        <source>Liquid-cooled nodes and rear doors need cooling water in the room.</source>
        <translation>Flüssigkeitsgekühlte Knoten und Rücktürkühler brauchen Kühlwasser im Raum.</translation>
    </message>
    <message>
        <source>Add water</source>
        <translation>Wasser nachrüsten</translation>
    </message>
    <message>
        <source>Water will be brought to a site that has none. The work stays in the bill, and the plan is no longer in error.</source>
        <translation>Ein Standort ohne Wasser erhält welches. Die Arbeiten bleiben in der Stückliste, und der Plan ist nicht mehr fehlerhaft.</translation>
    </message>
    <message>
        <source>not unless stated</source>
        <translation>ohne Angabe nicht</translation>
    </message>
    <message>
        <source>Retrofit price</source>
        <translation>Preis der Nachrüstung</translation>
    </message>
    <message>
        <source>Heat rejection, pumps and pipework for a site with no water, for each kW of heat to water. CDUs and doors are priced as parts.</source>
        <translation>Rückkühlung, Pumpen und Rohre für einen Standort ohne Wasser, je kW Wärme ins Wasser. CDUs und Türen werden als Bauteile bepreist.</translation>
    </message>
    <message>
        <source>assumed, in US dollars; whole rear-door plants are reported at 1,800 to 3,200 a kW and direct-liquid plants at 3,500 to 5,000</source>
        <translation>angenommen, in US-Dollar; für ganze Anlagen mit Rücktürkühlern werden 1.800 bis 3.200 je kW genannt, mit direkter Flüssigkühlung 3.500 bis 5.000</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>The share of all hours in which the accelerators do useful work.</source>
        <translation>Der Anteil aller Stunden, in denen die Beschleuniger nützliche Arbeit leisten.</translation>
    </message>
    <message>
        <source>a planning figure for a busy cluster</source>
        <translation>ein Planwert für einen gut genutzten Cluster</translation>
    </message>
    <message>
        <source>Average power</source>
        <translation>Mittlere Leistung</translation>
    </message>
    <message>
        <source>Average draw as a share of the peak. If empty, it follows from utilization and each part’s idle and busy power.</source>
        <translation>Die mittlere Aufnahme als Anteil der Spitze. Ohne Angabe folgt sie aus der Auslastung und der Leistung jedes Bauteils im Leerlauf und unter Last.</translation>
    </message>
    <message>
        <source>from utilization</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Power usage effectiveness: the site’s whole draw, cooling included, over the equipment’s. If empty: 1.5 in air, 1.3 with rear doors, 1.2 with cold plates, 1.1 immersed.</source>
        <translation>Power Usage Effectiveness: die gesamte Aufnahme des Standorts samt Kühlung, geteilt durch die der Geräte. Ohne Angabe 1,5 mit Luft, 1,3 mit Rücktürkühlern, 1,2 mit Kühlplatten, 1,1 mit Tauchkühlung.</translation>
    </message>
    <message>
        <source>by cooling type</source>
        <translation>je nach Kühlung</translation>
    </message>
    <message>
        <source>Air warms by</source>
        <translation>Erwärmung der Luft</translation>
    </message>
    <message>
        <source>From the front of a rack to its rear. It sets the airflow.</source>
        <translation>Von der Front eines Racks bis zur Rückseite. Sie bestimmt den Luftstrom.</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>20 °F, which gives the airflow that NVIDIA asks for</source>
        <translation>20 °F, was den von NVIDIA verlangten Luftstrom ergibt</translation>
    </message>
    <message>
        <source>Water warms by</source>
        <translation>Erwärmung des Wassers</translation>
    </message>
    <message>
        <source>From supply to return. It sets the water flow.</source>
        <translation>Vom Vorlauf zum Rücklauf. Sie bestimmt den Wasserdurchfluss.</translation>
    </message>
    <message>
        <source>a usual design figure</source>
        <translation>ein üblicher Auslegungswert</translation>
    </message>
    <message>
        <source>Power factor</source>
        <translation>Leistungsfaktor</translation>
    </message>
    <message>
        <source>Watts for each volt-ampere that a feed carries.</source>
        <translation>Watt je Voltampere, das eine Einspeisung führt.</translation>
    </message>
    <message>
        <source>NVIDIA DGX H100 data-centre design guide</source>
        <translation>NVIDIAs Leitfaden zur Rechenzentrumsplanung für DGX H100</translation>
    </message>
    <message>
        <source>unless stated</source>
        <translation>ohne Angabe</translation>
    </message>
    <message>
        <source>The most that a proposed design may cost.</source>
        <translation>Was ein vorgeschlagener Entwurf höchstens kosten darf.</translation>
    </message>
    <message>
        <source>Budget covers</source>
        <translation>Budget deckt</translation>
    </message>
    <message>
        <source>All that is paid up to the horizon, or only what is bought up front.</source>
        <translation>Alles, was im Zeitraum gezahlt wird, oder nur die Anschaffung.</translation>
    </message>
    <message>
        <source>All cash</source>
        <translation>Alle Auszahlungen</translation>
    </message>
    <message>
        <source>The purchase</source>
        <translation>Die Anschaffung</translation>
    </message>
    <message>
        <source>Speed in hand</source>
        <translation>Temporeserve</translation>
    </message>
    <message>
        <source>A design must be this much faster than needed, since its speed is a prediction.</source>
        <translation>Ein Entwurf muss um so viel schneller sein als nötig, da sein Tempo eine Vorhersage ist.</translation>
    </message>
    <message>
        <source>Size for month</source>
        <translation>Auslegen für Monat</translation>
    </message>
    <message>
        <source>Where demand grows, a design must meet it up to this month.</source>
        <translation>Wächst der Bedarf, muss ein Entwurf ihn bis zu diesem Monat decken.</translation>
    </message>
    <message>
        <source>No design has more accelerators than this.</source>
        <translation>Kein Entwurf hat mehr Beschleuniger.</translation>
    </message>
    <message>
        <source>The compute fabrics that are tried.</source>
        <translation>Die Compute-Fabrics, die geprüft werden.</translation>
    </message>
    <message>
        <source>Ethernet (RoCE)</source>
        <translation>Ethernet (RoCE)</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Oversubscribe to</source>
        <translation>Überbuchung bis</translation>
    </message>
    <message>
        <source>Whole ratios up to this one are tried. 1 allows only non-blocking fabrics.</source>
        <translation>Ganzzahlige Verhältnisse bis zu diesem werden geprüft. 1 erlaubt nur blockierungsfreie Fabrics.</translation>
    </message>
    <message>
        <source>: 1</source>
        <translation>: 1</translation>
    </message>
    <message>
        <source>Try renting</source>
        <translation>Miete prüfen</translation>
    </message>
    <message>
        <source>Also tries each accelerator of the cloud price list, rented up to the horizon.</source>
        <translation>Prüft auch jeden Beschleuniger der Cloud-Preisliste, gemietet für den ganzen Zeitraum.</translation>
    </message>
    <message>
        <source>Memory fit</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>%1 of %2 a GPU</source>
        <translation>%1 von %2 je GPU</translation>
    </message>
    <message>
        <source>%1: busy %2 of a step</source>
        <translation>%1: %2 eines Schritts belegt</translation>
    </message>
    <message>
        <source>Rack %1 is over its feeds</source>
        <translation>Rack %1 ist überlastet</translation>
    </message>
    <message>
        <source>Rack %1 has no PDU</source>
        <translation>Rack %1 hat keine PDU</translation>
    </message>
    <message>
        <source>Rack %1 is over the site’s limit</source>
        <translation>Rack %1 liegt über der Standortgrenze</translation>
    </message>
    <message>
        <source>Rack %1 is too hot for air</source>
        <translation>Rack %1 ist zu heiß für Luft</translation>
    </message>
    <message>
        <source>all heat to air</source>
        <translation>alle Wärme an Luft</translation>
    </message>
    <message>
        <source>Power and cooling</source>
        <translation>Strom und Kühlung</translation>
    </message>
    <message>
        <source>Peak; %1 on average</source>
        <translation>Spitze; im Mittel %1</translation>
    </message>
    <message>
        <source>some nodes stand idle</source>
        <translation>einige Knoten sind ungenutzt</translation>
    </message>
    <message>
        <source>%1 a used GPU-hour</source>
        <translation>%1 je genutzter GPU-h</translation>
    </message>
    <message>
        <source>Incomplete: a value is missing for %1</source>
        <translation>Unvollständig: Es fehlt ein Wert für %1</translation>
    </message>
    <message>
        <source>%1 cash</source>
        <translation>%1 Auszahlungen</translation>
    </message>
    <message>
        <source>+ unknown</source>
        <translation>+ unbekannt</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1.</source>
        <translation>Die Arbeitsmappe lässt sich nicht erstellen: %1.</translation>
    </message>
    <message>
        <source>%1 (incomplete)</source>
        <translation>%1 (unvollständig)</translation>
    </message>
    <message>
        <source>Cash paid so far</source>
        <translation>Bisherige Auszahlungen</translation>
    </message>
    <message>
        <source>TCO so far</source>
        <translation>TCO bisher</translation>
    </message>
    <message>
        <source>Book value</source>
        <translation>Buchwert</translation>
    </message>
    <message>
        <source>Paid each month, after %1 up front</source>
        <translation>Monatliche Zahlungen, nach %1 vorab</translation>
    </message>
    <message>
        <source>Cumulative cash</source>
        <translation>Kumulierte Auszahlungen</translation>
    </message>
    <message>
        <source>%1 beats renting from month %2</source>
        <translation>%1 ab Monat %2 günstiger als Miete</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>What moves the lead</source>
        <translation>Was den Vorsprung verändert</translation>
    </message>
    <message>
        <source>This needs two scenarios with a known cost.</source>
        <translation>Dafür braucht es zwei Szenarien mit bekannten Kosten.</translation>
    </message>
    <message>
        <source>What moves the lead of %1 over %2</source>
        <translation>Was den Vorsprung von %1 vor %2 verändert</translation>
    </message>
    <message>
        <source>lead %1</source>
        <translation>Vorsprung %1</translation>
    </message>
    <message>
        <source>← %1 wins</source>
        <translation>← %1 gewinnt</translation>
    </message>
    <message>
        <source>← %1 costs less</source>
        <translation>← %1 kostet weniger</translation>
    </message>
    <message>
        <source>No assumption moves the lead.</source>
        <translation>Keine Annahme verändert den Vorsprung.</translation>
    </message>
    <message>
        <source>Chance of being cheapest</source>
        <translation>Chance, am günstigsten zu sein</translation>
    </message>
    <message>
        <source>not feasible</source>
        <translation>nicht machbar</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>No scenario has a known cost.</source>
        <translation>Kein Szenario hat bekannte Kosten.</translation>
    </message>
    <message>
        <source>%1: P10, P50 and P90 over the estimates’ ranges</source>
        <translation>%1: P10, P50 und P90 über die Spannen der Schätzungen</translation>
    </message>
    <message>
        <source>Scenarios, best first</source>
        <translation>Szenarien, bestes zuerst</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Running, later phases</source>
        <translation>Laufend, spätere Phasen</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Feasible</source>
        <translation>Machbar</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Ranked by</source>
        <translation>Geordnet nach</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster Platz</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>The model’s error in it</source>
        <translation>Modellfehler darin</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>%1, sampled</source>
        <translation>%1, aus Stichproben</translation>
    </message>
    <message>
        <source>P10</source>
        <translation>P10</translation>
    </message>
    <message>
        <source>P50</source>
        <translation>P50</translation>
    </message>
    <message>
        <source>P90</source>
        <translation>P90</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>Variiert</translation>
    </message>
    <message>
        <source>Least lead</source>
        <translation>Kleinster Vorsprung</translation>
    </message>
    <message>
        <source>Most lead</source>
        <translation>Größter Vorsprung</translation>
    </message>
    <message>
        <source>Where the winner changes</source>
        <translation>Wo der Sieger wechselt</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>First below it</source>
        <translation>Darunter vorn</translation>
    </message>
    <message>
        <source>First above it</source>
        <translation>Darüber vorn</translation>
    </message>
    <message>
        <source>Sweep of %1</source>
        <translation>Variation von %1</translation>
    </message>
    <message>
        <source>A used accelerator</source>
        <translation>Je genutztem Beschleuniger</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Bauteil</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>yearly, months %1 to %2</source>
        <translation>jährlich, Monat %1 bis %2</translation>
    </message>
    <message>
        <source>Priced</source>
        <translation>Bepreist</translation>
    </message>
    <message>
        <source>Accelerator-hours</source>
        <translation>Beschleunigerstunden</translation>
    </message>
    <message>
        <source>A million tokens</source>
        <translation>Eine Million Token</translation>
    </message>
    <message>
        <source>An epoch</source>
        <translation>Eine Epoche</translation>
    </message>
    <message>
        <source>A training run</source>
        <translation>Ein Trainingslauf</translation>
    </message>
    <message>
        <source>A million output tokens</source>
        <translation>Eine Million Ausgabe-Token</translation>
    </message>
    <message>
        <source>A thousand steps</source>
        <translation>Tausend Schritte</translation>
    </message>
    <message>
        <source>A run</source>
        <translation>Ein Lauf</translation>
    </message>
    <message>
        <source>Later payments</source>
        <translation>Spätere Zahlungen</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Zählt als</translation>
    </message>
    <message>
        <source>Paid in</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>Each time</source>
        <translation>Jeweils</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Cost by category</source>
        <translation>Kosten nach Kategorie</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Paid in month %1</source>
        <translation>Gezahlt in Monat %1</translation>
    </message>
    <message>
        <source>Unit costs</source>
        <translation>Stückkosten</translation>
    </message>
    <message>
        <source>Carbon (CO₂e)</source>
        <translation>Emissionen (CO₂e)</translation>
    </message>
    <message>
        <source>A used accelerator-hour</source>
        <translation>Eine genutzte GPU-Stunde</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Quoted, changed</source>
        <translation>Angeboten, geändert</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Cash flow</source>
        <translation>Zahlungsverlauf</translation>
    </message>
    <message>
        <source>Bought, net</source>
        <translation>Käufe, saldiert</translation>
    </message>
    <message>
        <source>Paid so far</source>
        <translation>Bisher gezahlt</translation>
    </message>
    <message>
        <source>Hardware value</source>
        <translation>Wert der Hardware</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Lacks a value for</source>
        <translation>Wert fehlt für</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1, Fortsetzung</translation>
    </message>
    <message>
        <source>no quote</source>
        <translation>kein Angebot</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>ohne Datum</translation>
    </message>
    <message>
        <source>replaces %1</source>
        <translation>ersetzt %1</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>= %1</source>
        <translation>= %1</translation>
    </message>
    <message>
        <source>Cash for a used GPU-hour</source>
        <translation>Auszahlung je genutzter GPU-Stunde</translation>
    </message>
    <message>
        <source>%1, after resale</source>
        <translation>%1, nach Wiederverkauf</translation>
    </message>
    <message>
        <source>Quote and revision</source>
        <translation>Angebot und Fassung</translation>
    </message>
    <message numerus="yes">
        <source>Not shown here, but under Comparison: %n lower-ranked scenario(s).</source>
        <translation>
            <numerusform>Nicht hier, sondern unter „Vergleich“: %n schlechter platziertes Szenario.</numerusform>
            <numerusform>Nicht hier, sondern unter „Vergleich“: %n schlechter platzierte Szenarien.</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1 of running costs, and %2 for later phases less resale</source>
        <translation>Mit %1 laufenden Kosten und %2 für spätere Phasen abzüglich Wiederverkauf</translation>
    </message>
    <message>
        <source>No running costs come on top</source>
        <translation>Keine laufenden Kosten kommen hinzu</translation>
    </message>
    <message>
        <source>With %1 of running costs</source>
        <translation>Mit %1 laufenden Kosten</translation>
    </message>
    <message>
        <source>At indicative or typed prices</source>
        <translation>Zu Richtpreisen oder eingegebenen Preisen</translation>
    </message>
    <message>
        <source>The quote, plus %1 that it lacks</source>
        <translation>Das Angebot und %1, die darin fehlen</translation>
    </message>
    <message numerus="yes">
        <source>As quoted, over %n month(s)</source>
        <translation>
            <numerusform>Wie angeboten, über %n Monat</numerusform>
            <numerusform>Wie angeboten, über %n Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>As quoted</source>
        <translation>Wie angeboten</translation>
    </message>
    <message>
        <source>%1; rounded up to the thousand</source>
        <translation>%1; auf Tausend aufgerundet</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>No quote yet</source>
        <translation>Noch kein Angebot</translation>
    </message>
    <message>
        <source>The price expired</source>
        <translation>Der Preis galt bis</translation>
    </message>
    <message>
        <source>The price expires</source>
        <translation>Der Preis gilt bis</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more, listed above the signatures.</source>
        <translation>
            <numerusform>Und %Ln weitere, aufgeführt über den Unterschriften.</numerusform>
            <numerusform>Und %Ln weitere, aufgeführt über den Unterschriften.</numerusform>
        </translation>
    </message>
    <message>
        <source>No assumption that was tried changes the order.</source>
        <translation>Keine der geprüften Annahmen ändert die Reihenfolge.</translation>
    </message>
    <message>
        <source>What could put %1 ahead of %2</source>
        <translation>Was %1 vor %2 bringen könnte</translation>
    </message>
    <message>
        <source>What could change the winner</source>
        <translation>Was den Sieger ändern könnte</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>Stand: %1.</translation>
    </message>
    <message>
        <source>Ranked by: %1.</source>
        <translation>Geordnet nach: %1.</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Recommendation under a what-if, not the project’s own values</source>
        <translation>Empfehlung unter einem Was-wäre-wenn, nicht mit den Werten des Projekts</translation>
    </message>
    <message>
        <source>The scenarios side by side</source>
        <translation>Die Szenarien nebeneinander</translation>
    </message>
    <message>
        <source>Owning beats renting from the month in which it has paid less cash, and it beats paying only for the hours used above the use given as “hourly”. Rent during a lead time is shown but not counted.</source>
        <translation>Kaufen schlägt Mieten ab dem Monat, in dem weniger ausgezahlt ist, und die Miete nur der genutzten Stunden oberhalb der Auslastung hinter „stündlich“. Miete während der Lieferzeit wird gezeigt, aber nicht gezählt.</translation>
    </message>
    <message>
        <source>Set for single scenarios</source>
        <translation>Für einzelne Szenarien gesetzt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln (leaf|leaves)</source>
        <translation>
            <numerusform>%Ln Leaf</numerusform>
            <numerusform>%Ln Leaves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spine(s)</source>
        <translation>
            <numerusform>%Ln Spine</numerusform>
            <numerusform>%Ln Spines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln Core</numerusform>
            <numerusform>%Ln Cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln storage unit(s)</source>
        <translation>
            <numerusform>%Ln Storage-Einheit</numerusform>
            <numerusform>%Ln Storage-Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU node(s)</source>
        <translation>
            <numerusform>%Ln CPU-Knoten</numerusform>
            <numerusform>%Ln CPU-Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU node(s)</source>
        <translation>
            <numerusform>%Ln GPU-Knoten</numerusform>
            <numerusform>%Ln GPU-Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>not wired</source>
        <translation>nicht verkabelt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln Switch</numerusform>
            <numerusform>%Ln Switches</numerusform>
        </translation>
    </message>
    <message>
        <source>Decision report</source>
        <translation>Entscheidungsbericht</translation>
    </message>
    <message>
        <source>Plan report</source>
        <translation>Planbericht</translation>
    </message>
    <message>
        <source>Rack sheets</source>
        <translation>Rackblätter</translation>
    </message>
    <message>
        <source>Request for quotation</source>
        <translation>Angebotsanfrage</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Offers and their gaps</source>
        <translation>Angebote und ihre Lücken</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Network and storage</source>
        <translation>Netz und Storage</translation>
    </message>
    <message>
        <source>Rack elevations</source>
        <translation>Rackansichten</translation>
    </message>
    <message>
        <source>Findings and waivers</source>
        <translation>Befunde und Ausnahmen</translation>
    </message>
    <message>
        <source>Assumptions and sources</source>
        <translation>Annahmen und Quellen</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>Alle Kennzahlen</translation>
    </message>
    <message>
        <source>What is needed</source>
        <translation>Was gebraucht wird</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>Freigabe</translation>
    </message>
    <message numerus="yes">
        <source>Not printed: %Ln more row(s). The CSV and the workbook hold all.</source>
        <translation>
            <numerusform>Nicht gedruckt: %Ln weitere Zeile. CSV und Arbeitsmappe enthalten alle.</numerusform>
            <numerusform>Nicht gedruckt: %Ln weitere Zeilen. CSV und Arbeitsmappe enthalten alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, waived: %2</source>
        <translation>%1, hingenommen: %2</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Hingenommen</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more of this kind.</source>
        <translation>
            <numerusform>Und %Ln weiterer dieser Art.</numerusform>
            <numerusform>Und %Ln weitere dieser Art.</numerusform>
        </translation>
    </message>
    <message>
        <source>RoCE</source>
        <translation>RoCE</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Links down</source>
        <translation>Downlinks</translation>
    </message>
    <message>
        <source>Links up</source>
        <translation>Uplinks</translation>
    </message>
    <message>
        <source>Ports in use</source>
        <translation>Belegte Ports</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>Besteht aus</translation>
    </message>
    <message>
        <source>Nothing in the project fits</source>
        <translation>Nichts im Projekt passt</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Brutto</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>Nutzbar</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>Other fabrics</source>
        <translation>Andere Fabrics</translation>
    </message>
    <message>
        <source>All networks</source>
        <translation>Alle Netze</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>Wie geplant</translation>
    </message>
    <message>
        <source>%1 %2, if the adapters allow</source>
        <translation>%1 %2, falls die Adapter es können</translation>
    </message>
    <message>
        <source>While %1 is down</source>
        <translation>Bei Ausfall von %1</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>With %1 down</source>
        <translation>Ohne %1</translation>
    </message>
    <message>
        <source>Speed of the job, once restarted</source>
        <translation>Tempo des Jobs nach Neustart</translation>
    </message>
    <message>
        <source>It stops: no storage is in reach</source>
        <translation>Er stoppt: Kein Storage ist erreichbar</translation>
    </message>
    <message>
        <source>It stops: too few nodes are joined</source>
        <translation>Er stoppt: Zu wenige Knoten sind verbunden</translation>
    </message>
    <message>
        <source>Devices that keep a link</source>
        <translation>Geräte mit verbleibendem Link</translation>
    </message>
    <message>
        <source>Devices that keep every link</source>
        <translation>Geräte mit allen Links</translation>
    </message>
    <message>
        <source>Its bath removes</source>
        <translation>Das Bad führt ab</translation>
    </message>
    <message>
        <source>Rated load</source>
        <translation>Traglast</translation>
    </message>
    <message>
        <source>Stock length</source>
        <translation>Standardlänge</translation>
    </message>
    <message>
        <source>Links of %1</source>
        <translation>Links mit %1</translation>
    </message>
    <message>
        <source>Cable and fibre laid</source>
        <translation>Verlegte Kabel und Glasfasern</translation>
    </message>
    <message>
        <source>Room to grow</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>The nodes’ power is unknown</source>
        <translation>Die Leistung der Knoten ist unbekannt</translation>
    </message>
    <message>
        <source>The plan has no nodes yet</source>
        <translation>Der Plan hat noch keine Knoten</translation>
    </message>
    <message>
        <source>Room to grow: %1</source>
        <translation>Reserve: %1</translation>
    </message>
    <message>
        <source>At most %1 more</source>
        <translation>Höchstens %1 mehr</translation>
    </message>
    <message numerus="yes">
        <source>First mend %n overloaded rack(s)</source>
        <translation>
            <numerusform>Erst %n überlastetes Rack entlasten</numerusform>
            <numerusform>Erst %n überlastete Racks entlasten</numerusform>
        </translation>
    </message>
    <message>
        <source>No more fit</source>
        <translation>Kein weiterer passt</translation>
    </message>
    <message>
        <source>%1 more fit</source>
        <translation>Platz für %1 mehr</translation>
    </message>
    <message>
        <source>First limit: %1</source>
        <translation>Erste Grenze: %1</translation>
    </message>
    <message>
        <source>First limit: %1 · %2 in these racks</source>
        <translation>Erste Grenze: %1 · %2 in diesen Racks</translation>
    </message>
    <message>
        <source>No limit stated</source>
        <translation>Keine Grenze angegeben</translation>
    </message>
    <message>
        <source>%1 more in these racks</source>
        <translation>%1 mehr in diesen Racks</translation>
    </message>
    <message>
        <source>Enter the site’s power and positions</source>
        <translation>Leistung und Stellplätze des Standorts eingeben</translation>
    </message>
    <message>
        <source>First limit: %1 · the site states none</source>
        <translation>Erste Grenze: %1 · der Standort nennt keine</translation>
    </message>
    <message>
        <source>%1: no limit</source>
        <translation>%1: keine Grenze</translation>
    </message>
    <message>
        <source>%1: %2 of %3, %4 over</source>
        <translation>%1: %2 von %3, %4 zu viel</translation>
    </message>
    <message>
        <source>%1: %2 of %3, %4 left</source>
        <translation>%1: %2 von %3, %4 frei</translation>
    </message>
    <message>
        <source>Cabinet</source>
        <translation>Schrank</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Feed limit</source>
        <translation>Einspeisung</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>To air</source>
        <translation>An Luft</translation>
    </message>
    <message>
        <source>To water</source>
        <translation>An Wasser</translation>
    </message>
    <message>
        <source>Tightest limit</source>
        <translation>Engste Grenze</translation>
    </message>
    <message>
        <source>Of it</source>
        <translation>Davon</translation>
    </message>
    <message>
        <source>Site, %1</source>
        <translation>Standort, %1</translation>
    </message>
    <message>
        <source>What each rack needs</source>
        <translation>Was jedes Rack braucht</translation>
    </message>
    <message>
        <source>A phase</source>
        <translation>Je Phase</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>Nach Ausfall</translation>
    </message>
    <message>
        <source>Cords</source>
        <translation>Stromkabel</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Row</source>
        <comment>of racks</comment>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Stellplätze</translation>
    </message>
    <message>
        <source>What a re-rack changes</source>
        <translation>Was das Umverteilen ändert</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Re-racked</source>
        <translation>Umverteilt</translation>
    </message>
    <message>
        <source>Fullest rack</source>
        <translation>Vollstes Rack</translation>
    </message>
    <message>
        <source>Fibres</source>
        <translation>Glasfasern</translation>
    </message>
    <message>
        <source>Length laid</source>
        <translation>Verlegte Länge</translation>
    </message>
    <message>
        <source>Figures by scenario</source>
        <translation>Kennzahlen je Szenario</translation>
    </message>
    <message>
        <source>A frozen decision needs a name.</source>
        <translation>Eine festgeschriebene Entscheidung braucht einen Namen.</translation>
    </message>
    <message>
        <source>A decision is already frozen as “%1”.</source>
        <translation>Als „%1“ ist bereits eine Entscheidung festgeschrieben.</translation>
    </message>
    <message>
        <source>The project has no frozen decision.</source>
        <translation>Das Projekt hat keine festgeschriebene Entscheidung.</translation>
    </message>
    <message>
        <source>There is no frozen decision “%1”. The project has: %2.</source>
        <translation>Es gibt keine festgeschriebene Entscheidung „%1“. Das Projekt hat: %2.</translation>
    </message>
    <message>
        <source>“%1” holds no quote, so it has no source files.</source>
        <translation>„%1“ enthält kein Angebot und hat daher keine Quelldateien.</translation>
    </message>
    <message>
        <source>The frozen decision “%1” is damaged: it holds no report.</source>
        <translation>Die festgeschriebene Entscheidung „%1“ ist beschädigt: Sie enthält keinen Bericht.</translation>
    </message>
    <message>
        <source>“%1” was frozen by a newer version of Rackreckon, in format %2; this one reads up to format %3.</source>
        <translation>„%1“ wurde von einer neueren Version von Rackreckon im Format %2 festgeschrieben; diese liest bis Format %3.</translation>
    </message>
    <message>
        <source>The frozen decision “%1” is damaged: “%2” in its report is not valid.</source>
        <translation>Die festgeschriebene Entscheidung „%1“ ist beschädigt: „%2“ in ihrem Bericht ist ungültig.</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) before go-live</source>
        <translation>
            <numerusform>%n Monat vor Inbetriebnahme</numerusform>
            <numerusform>%n Monate vor Inbetriebnahme</numerusform>
        </translation>
    </message>
    <message>
        <source>From month</source>
        <translation>Ab Monat</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Gekauft</translation>
    </message>
    <message>
        <source>Resold</source>
        <translation>Verkauft</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>From</source>
        <comment>a date</comment>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>What runs out</source>
        <translation>Was knapp wird</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Order by</source>
        <translation>Bestellen bis</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %n month(s)</source>
        <translation>
            <numerusform>Reicht %n Monat</numerusform>
            <numerusform>Reicht %n Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>Order by %1</source>
        <translation>Bestellen bis %1</translation>
    </message>
    <message>
        <source>The capacity is unknown</source>
        <translation>Die Kapazität ist unbekannt</translation>
    </message>
    <message>
        <source>Capacity runs out in about month %1</source>
        <translation>Die Kapazität ist etwa in Monat %1 erschöpft</translation>
    </message>
    <message>
        <source>Capacity runs out in month %1</source>
        <translation>Die Kapazität ist in Monat %1 erschöpft</translation>
    </message>
    <message>
        <source>%1, with the quoted lead time of %2 weeks</source>
        <translation>%1, bei der angebotenen Lieferzeit von %2 Wochen</translation>
    </message>
    <message>
        <source>%1, with an assumed lead time of %2 weeks</source>
        <translation>%1, bei angenommenen %2 Wochen Lieferzeit</translation>
    </message>
    <message>
        <source>%1, with a lead time of %2 weeks</source>
        <translation>%1, bei %2 Wochen Lieferzeit</translation>
    </message>
    <message numerus="yes">
        <source>Capacity lasts all %n month(s)</source>
        <translation>
            <numerusform>Die Kapazität reicht %n Monat</numerusform>
            <numerusform>Die Kapazität reicht die vollen %n Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>Demand does not grow. Set its growth to see what runs out.</source>
        <translation>Der Bedarf wächst nicht. Geben Sie sein Wachstum an, um zu sehen, was knapp wird.</translation>
    </message>
    <message>
        <source>Demand ends at %1, against a capacity of %2</source>
        <translation>Der Bedarf endet bei %1, die Kapazität liegt bei %2</translation>
    </message>
    <message>
        <source>Month that runs out: %1</source>
        <translation>Erschöpft in Monat: %1</translation>
    </message>
    <message>
        <source>Order in month</source>
        <translation>Bestellen in Monat</translation>
    </message>
    <message>
        <source>No: see Findings</source>
        <translation>Nein: siehe Befunde</translation>
    </message>
    <message>
        <source>bill</source>
        <comment>ends a sheet’s name</comment>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>cash flow</source>
        <comment>ends a sheet’s name</comment>
        <translation>Zahlungen</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Investition</translation>
    </message>
    <message>
        <source>Operating</source>
        <translation>Betrieb</translation>
    </message>
    <message>
        <source>Over the horizon</source>
        <translation>Im Zeitraum</translation>
    </message>
    <message>
        <source>Cash: capital + operating</source>
        <translation>Auszahlungen: Investition + Betrieb</translation>
    </message>
    <message>
        <source>Share of the hardware’s price that is left</source>
        <translation>Verbleibender Anteil des Hardwarepreises</translation>
    </message>
    <message>
        <source>TCO: cash − value left</source>
        <translation>TCO: Auszahlungen − Restwert</translation>
    </message>
    <message>
        <source>As evaluated; these do not follow an edit</source>
        <translation>Wie berechnet; diese folgen keiner Änderung</translation>
    </message>
    <message>
        <source>Horizon in months</source>
        <translation>Zeitraum in Monaten</translation>
    </message>
    <message>
        <source>Quoted or listed</source>
        <translation>Angebots- oder Listenpreis</translation>
    </message>
    <message>
        <source>TCO of a used accelerator-hour</source>
        <translation>TCO je genutzter Beschleunigerstunde</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>≈ rests on an estimate; ≥ lacks a value. Change a price or quantity in a bill, or a payment in a cash flow, and the totals follow. Costs that were worked out from it, such as support as a share of the price, do not.</source>
        <translation>≈ beruht auf einer Schätzung; bei ≥ fehlt ein Wert. Ändern Sie einen Preis oder eine Menge in einer Stückliste oder eine Zahlung im Zahlungsverlauf, folgen die Summen. Daraus abgeleitete Kosten, etwa Support als Anteil des Preises, folgen nicht.</translation>
    </message>
    <message>
        <source>Amounts in %1</source>
        <translation>Beträge in %1</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiteres</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Ausstattung</translation>
    </message>
    <message>
        <source>Peak of one</source>
        <translation>Spitze je Stück</translation>
    </message>
    <message>
        <source>Weight of one</source>
        <translation>Gewicht je Stück</translation>
    </message>
    <message>
        <source>Beside the rails</source>
        <translation>Seitlich</translation>
    </message>
    <message numerus="yes">
        <source>%n optic(s)</source>
        <translation>
            <numerusform>%n Optik</numerusform>
            <numerusform>%n Optiken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fibre(s)</source>
        <translation>
            <numerusform>%n Glasfaser</numerusform>
            <numerusform>%n Glasfasern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s)</source>
        <translation>
            <numerusform>%n Kabel</numerusform>
            <numerusform>%n Kabel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to complete %n compute link(s)</source>
        <translation>
            <numerusform>%1, um %n Compute-Link zu vervollständigen</numerusform>
            <numerusform>%1, um %n Compute-Links zu vervollständigen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: beyond what the quote lists, we count %2. Which parts and lengths do you propose, and at what price?</source>
        <translation>%1: Über das Angebot hinaus zählen wir %2. Welche Teile und Längen schlagen Sie vor, und zu welchem Preis?</translation>
    </message>
    <message>
        <source>%1: the quote does not cover them. Which parts and lengths do you propose, and at what price?</source>
        <translation>%1: Das Angebot deckt sie nicht ab. Welche Teile und Längen schlagen Sie vor, und zu welchem Preis?</translation>
    </message>
    <message>
        <source>%1: we need these beyond the quote, to keep every rack within its feeds. Please confirm the layout and price them.</source>
        <translation>%1: Wir brauchen sie zusätzlich zum Angebot, damit kein Rack seine Einspeisungen überlastet. Bitte bestätigen Sie die Belegung und nennen Sie den Preis.</translation>
    </message>
    <message>
        <source>%1: our site has none. What plant, flow and temperature do you need, and what would it cost?</source>
        <translation>%1: Am Standort nicht vorhanden. Welche Anlage, welchen Durchfluss und welche Temperatur brauchen Sie, und was würde das kosten?</translation>
    </message>
    <message>
        <source>%1: we do not find this in the quote. Is it included? If not, please price it.</source>
        <translation>%1: Wir finden dies nicht im Angebot. Ist es enthalten? Falls nicht, nennen Sie bitte den Preis.</translation>
    </message>
    <message>
        <source>The lines add up to %1, but the printed total is %2. Which is right?</source>
        <translation>Die Positionen ergeben %1, ausgewiesen sind aber %2. Was stimmt?</translation>
    </message>
    <message>
        <source>Until when do the prices hold?</source>
        <translation>Bis wann gelten die Preise?</translation>
    </message>
    <message>
        <source>How long is it from the order until we can use the cluster?</source>
        <translation>Wie lange dauert es von der Bestellung, bis wir den Cluster nutzen können?</translation>
    </message>
    <message>
        <source>Your terms are “%1”. What is the price delivered, with duty paid?</source>
        <translation>Ihre Lieferbedingungen lauten „%1“. Wie hoch ist der Preis geliefert und verzollt?</translation>
    </message>
    <message>
        <source>What does “%1” cover?</source>
        <translation>Was umfasst „%1“?</translation>
    </message>
    <message>
        <source>We find no use for %1 of “%2”. Are they spares, or can they be taken out?</source>
        <translation>Für %1 Stück „%2“ finden wir keine Verwendung. Sind es Ersatzteile, oder können sie entfallen?</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s)</source>
        <translation>
            <numerusform>%n Monat</numerusform>
            <numerusform>%n Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 weeks</source>
        <translation>%1 Wochen</translation>
    </message>
    <message>
        <source>Delivery terms</source>
        <translation>Lieferbedingungen</translation>
    </message>
    <message>
        <source>Commitment</source>
        <translation>Bindung</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: bisher %2, jetzt %3</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Matched to</source>
        <translation>Zugeordnet zu</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Priced by</source>
        <translation>Preis laut</translation>
    </message>
    <message>
        <source>No price for %1</source>
        <translation>Kein Preis für %1</translation>
    </message>
    <message>
        <source>Changed lines</source>
        <translation>Geänderte Positionen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Quantity was</source>
        <translation>Menge vorher</translation>
    </message>
    <message>
        <source>Amount was</source>
        <translation>Betrag vorher</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Konditionen</translation>
    </message>
    <message>
        <source>As we lay the quote out: %1 How do you propose to meet this?</source>
        <translation>So, wie wir das Angebot aufbauen: %1 Wie wollen Sie das lösen?</translation>
    </message>
    <message>
        <source>What would support cost for %1 only?</source>
        <translation>Was würde der Support für nur %1 kosten?</translation>
    </message>
    <message>
        <source>Questions on your quote %1</source>
        <translation>Fragen zu Ihrem Angebot %1</translation>
    </message>
    <message>
        <source>To: %1</source>
        <translation>An: %1</translation>
    </message>
    <message>
        <source>We have no questions.</source>
        <translation>Wir haben keine Fragen.</translation>
    </message>
    <message>
        <source>worst rack %1</source>
        <translation>Rack bis %1</translation>
    </message>
    <message>
        <source>worst rack %1 of %2</source>
        <translation>Rack bis %1 von %2</translation>
    </message>
    <message>
        <source>worst rack %1 to air</source>
        <translation>Rack bis %1 an Luft</translation>
    </message>
    <message>
        <source>heaviest rack %1</source>
        <translation>schwerstes Rack %1</translation>
    </message>
    <message>
        <source>The plan holds no equipment yet.</source>
        <translation>Der Plan enthält noch keine Geräte.</translation>
    </message>
    <message>
        <source>%1 rented accelerators</source>
        <translation>%1 gemietete Beschleuniger</translation>
    </message>
    <message numerus="yes">
        <source>%1 accelerators in %Ln rack(s)</source>
        <translation>
            <numerusform>%1 Beschleuniger in %Ln Rack</numerusform>
            <numerusform>%1 Beschleuniger in %Ln Racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 accelerators, rented or in %Ln rack(s),</source>
        <translation>
            <numerusform>%1 Beschleuniger, gemietet oder in %Ln Rack,</numerusform>
            <numerusform>%1 Beschleuniger, gemietet oder in %Ln Racks,</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The plan is not feasible: it has %Ln open error(s).</source>
        <translation>
            <numerusform>Der Plan ist nicht machbar: Er hat %Ln offenen Fehler.</numerusform>
            <numerusform>Der Plan ist nicht machbar: Er hat %Ln offene Fehler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The plan is feasible, with %Ln warning(s).</source>
        <translation>
            <numerusform>Der Plan ist machbar, mit %Ln Warnung.</numerusform>
            <numerusform>Der Plan ist machbar, mit %Ln Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan has no open error or warning.</source>
        <translation>Der Plan hat keine offenen Fehler oder Warnungen.</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Bis zu %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 take %2 of cash over %n month(s).</source>
        <translation>
            <numerusform>%1 erfordern über %n Monat Auszahlungen von %2.</numerusform>
            <numerusform>%1 erfordern über %n Monate Auszahlungen von %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>≈ rests on an estimate or a default. ≥ lacks a value that the findings name. — is unknown.</source>
        <translation>≈ beruht auf einer Schätzung oder Vorgabe. Bei ≥ fehlt ein Wert, den die Befunde nennen. — ist unbekannt.</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>Engineering</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Facilities</source>
        <translation>Gebäudetechnik</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>Finanzen</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Freigegeben von</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>Wichtigste Kennzahlen</translation>
    </message>
    <message>
        <source>To settle first</source>
        <translation>Zuerst zu klären</translation>
    </message>
    <message>
        <source>The rest are under Findings and waivers.</source>
        <translation>Die übrigen stehen unter „Befunde und Ausnahmen“.</translation>
    </message>
    <message>
        <source>In brief</source>
        <translation>In Kürze</translation>
    </message>
    <message>
        <source>Its lines, before tax</source>
        <translation>Positionen, netto</translation>
    </message>
    <message>
        <source>Its lines, before tax (%1)</source>
        <translation>Positionen, netto (%1)</translation>
    </message>
    <message>
        <source>Its printed total</source>
        <translation>Ausgewiesene Summe</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Nothing was found missing from this quote.</source>
        <translation>In diesem Angebot wurde keine Lücke gefunden.</translation>
    </message>
    <message>
        <source>Fit and speed</source>
        <translation>Speicher und Tempo</translation>
    </message>
    <message>
        <source>Memory a GPU</source>
        <translation>Speicher je GPU</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Wahrscheinliche Spanne</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln node(s), as %1.</source>
        <translation>
            <numerusform>Auf %Ln Knoten, als %1.</numerusform>
            <numerusform>Auf %Ln Knoten, als %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Indicative prices come from public listings, not from a quote. Optics and cables follow from the wiring.</source>
        <translation>Richtpreise stammen aus öffentlichen Listen, nicht aus einem Angebot. Optiken und Kabel folgen aus der Verkabelung.</translation>
    </message>
    <message>
        <source>Source files</source>
        <translation>Quelldateien</translation>
    </message>
    <message>
        <source>SHA-256 begins</source>
        <translation>Anfang des SHA-256</translation>
    </message>
    <message>
        <source>Where the parts’ data come from</source>
        <translation>Woher die Daten der Bauteile stammen</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>We recommend %1, the only scenario that is feasible and fully priced.</source>
        <translation>Wir empfehlen %1, das einzige machbare und vollständig bepreiste Szenario.</translation>
    </message>
    <message>
        <source>We recommend %1: it does the same work for %2 less than %3.</source>
        <translation>Wir empfehlen %1: Es leistet dieselbe Arbeit um %2 günstiger als %3.</translation>
    </message>
    <message>
        <source>We recommend %1: its TCO is %2 below that of %3.</source>
        <translation>Wir empfehlen %1: Seine TCO liegt %2 unter der von %3.</translation>
    </message>
    <message>
        <source>We recommend %1: it needs %2 less cash than %3.</source>
        <translation>Wir empfehlen %1: Es erfordert %2 weniger Auszahlungen als %3.</translation>
    </message>
    <message>
        <source>We recommend %1: a used accelerator-hour costs %2 less than with %3.</source>
        <translation>Wir empfehlen %1: Eine genutzte Beschleunigerstunde kostet %2 weniger als bei %3.</translation>
    </message>
    <message>
        <source>it is not feasible as planned</source>
        <translation>Es ist so nicht machbar</translation>
    </message>
    <message>
        <source>it has no accelerators</source>
        <translation>Es hat keine Beschleuniger</translation>
    </message>
    <message>
        <source>its cost is not fully known</source>
        <translation>Seine Kosten sind nicht vollständig bekannt</translation>
    </message>
    <message>
        <source>%1 ranks first, but cannot be approved yet: %2.</source>
        <translation>%1 liegt vorn, lässt sich aber noch nicht freigeben: %2.</translation>
    </message>
    <message>
        <source>We prefer %1, but it cannot be approved yet: %2.</source>
        <translation>Wir bevorzugen %1, doch es lässt sich noch nicht freigeben: %2.</translation>
    </message>
    <message>
        <source>We recommend %1, although the scenarios are not like for like.</source>
        <translation>Wir empfehlen %1, obwohl die Szenarien nicht direkt vergleichbar sind.</translation>
    </message>
    <message>
        <source>We recommend %1, which ties with %2 within the model’s error but needs %3 more cash.</source>
        <translation>Wir empfehlen %1, das im Rahmen des Modellfehlers gleichauf mit %2 liegt, aber %3 mehr Auszahlungen erfordert.</translation>
    </message>
    <message>
        <source>We recommend %1, which ties with %2 within the model’s error and needs %3 less cash.</source>
        <translation>Wir empfehlen %1, das im Rahmen des Modellfehlers gleichauf mit %2 liegt und %3 weniger Auszahlungen erfordert.</translation>
    </message>
    <message>
        <source>We recommend %1, which ties with %2 within the model’s error.</source>
        <translation>Wir empfehlen %1, das im Rahmen des Modellfehlers gleichauf mit %2 liegt.</translation>
    </message>
    <message>
        <source>%1 ranks between the two.</source>
        <translation>%1 liegt zwischen beiden.</translation>
    </message>
    <message>
        <source>We recommend %1, although the comparison ranks %2 first.</source>
        <translation>Wir empfehlen %1, obwohl im Vergleich %2 vorn liegt.</translation>
    </message>
    <message>
        <source>Obtain a quote: these prices are indicative or typed in.</source>
        <translation>Ein Angebot einholen: Diese Preise sind Richtpreise oder eingegeben.</translation>
    </message>
    <message>
        <source>Have the vendor price what its quote lacks, counted here at %1: %2.</source>
        <translation>Vom Anbieter bepreisen lassen, was im Angebot fehlt, hier mit %1 angesetzt: %2.</translation>
    </message>
    <message>
        <source>%1 in month %2</source>
        <translation>%1 in Monat %2</translation>
    </message>
    <message>
        <source>Budget for what is bought later, which is not in the amount to approve: %1.</source>
        <translation>Spätere Käufe einplanen, die im freizugebenden Betrag nicht enthalten sind: %1.</translation>
    </message>
    <message>
        <source>Mend before ordering: %1</source>
        <translation>Vor der Bestellung beheben: %1</translation>
    </message>
    <message>
        <source>Complete the cost: it lacks %1.</source>
        <translation>Die Kosten vervollständigen. Es fehlt: %1.</translation>
    </message>
    <message>
        <source>Have the quote renewed: it expired on %1.</source>
        <translation>Das Angebot erneuern lassen: Es ist am %1 abgelaufen.</translation>
    </message>
    <message>
        <source>Benchmark the workload on %1 and %2: they are %3 apart on “%4”, and the model may be off by %5.</source>
        <translation>Den Workload auf %1 und %2 messen: Sie liegen bei „%4“ %3 auseinander, und das Modell kann um %5 abweichen.</translation>
    </message>
    <message>
        <source>Mend or accept: %1</source>
        <translation>Beheben oder hinnehmen: %1</translation>
    </message>
    <message>
        <source>Amount to approve</source>
        <translation>Freizugebender Betrag</translation>
    </message>
    <message>
        <source>%1 is ahead</source>
        <comment>ends a sentence</comment>
        <translation>liegt %1 vorn</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <comment>ends a sentence</comment>
        <translation>gewinnt %1</translation>
    </message>
    <message>
        <source>%1 (now %2): from %3, %4.</source>
        <translation>%1 (jetzt %2): Ab %3 %4.</translation>
    </message>
    <message>
        <source>%1 (now %2): under %3, %4.</source>
        <translation>%1 (jetzt %2): Unter %3 %4.</translation>
    </message>
    <message>
        <source>%1: at one end of this range, %2.</source>
        <translation>%1: An einem Ende dieser Spanne %2.</translation>
    </message>
    <message>
        <source>%1: the lead moves between %2 and %3, and the order stays.</source>
        <translation>%1: Der Vorsprung bewegt sich zwischen %2 und %3, und die Reihenfolge bleibt.</translation>
    </message>
    <message>
        <source>%1 fails only on overloaded racks. Before the cost of re-racking, it is %2 ahead of %3 on “%4”.</source>
        <translation>%1 scheitert nur an überlasteten Racks. Vor den Kosten des Umverteilens liegt es bei „%4“ %2 vor %3.</translation>
    </message>
    <message>
        <source>no rate is set for %1</source>
        <translation>für %1 ist kein Kurs gesetzt</translation>
    </message>
    <message>
        <source>1 %1 = %2 %3</source>
        <translation>1 %1 = %2 %3</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>Amounts are in %1; no exchange rate is used.</source>
        <translation>Beträge in %1; kein Wechselkurs wird verwendet.</translation>
    </message>
    <message>
        <source>Amounts are in %1; %2.</source>
        <translation>Beträge in %1; %2.</translation>
    </message>
    <message>
        <source>A what-if is in force: %1.</source>
        <translation>Ein Was-wäre-wenn ist aktiv: %1.</translation>
    </message>
    <message>
        <source>%1, autoscaled</source>
        <translation>%1, mit Autoscaling</translation>
    </message>
    <message numerus="yes">
        <source>Renting is cheapest: about %1 over %n month(s).</source>
        <translation>
            <numerusform>Mieten ist am günstigsten: etwa %1 über %n Monat.</numerusform>
            <numerusform>Mieten ist am günstigsten: etwa %1 über %n Monate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Owning %1 accelerators beats renting on demand: about %2 over %n month(s).</source>
        <translation>
            <numerusform>%1 Beschleuniger zu kaufen schlägt die On-Demand-Miete: etwa %2 über %n Monat.</numerusform>
            <numerusform>%1 Beschleuniger zu kaufen schlägt die On-Demand-Miete: etwa %2 über %n Monate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Own %1 accelerators and rent %2 more at the peak: about %3 over %n month(s).</source>
        <translation>
            <numerusform>%1 Beschleuniger kaufen und für die Spitze %2 dazumieten: etwa %3 über %n Monat.</numerusform>
            <numerusform>%1 Beschleuniger kaufen und für die Spitze %2 dazumieten: etwa %3 über %n Monate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message numerus="yes">
        <source>This scenario only rents: %1 over %n month(s).</source>
        <translation>
            <numerusform>Dieses Szenario mietet nur: %1 über %n Monat.</numerusform>
            <numerusform>Dieses Szenario mietet nur: %1 über %n Monate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a scenario with racks to see where owning wins and which mix is cheapest.</source>
        <translation>Wählen Sie ein Szenario mit Racks, um zu sehen, wann Kaufen gewinnt und welcher Mix am günstigsten ist.</translation>
    </message>
    <message>
        <source>Owning cannot be set against renting yet.</source>
        <translation>Kaufen und Mieten lassen sich noch nicht vergleichen.</translation>
    </message>
    <message>
        <source>Renting it all at %1 comes to %2, and owning for the peak to %3, net of what the hardware is still worth.</source>
        <translation>Alles zu %1 zu mieten ergibt %2, für die Spitze zu kaufen %3, nach Abzug des Restwerts der Hardware.</translation>
    </message>
    <message>
        <source>Owning the %1 planned and renting the rest comes to %2.</source>
        <translation>Die geplanten %1 zu kaufen und den Rest zu mieten ergibt %2.</translation>
    </message>
    <message>
        <source>On other terms, %1 lists it for %2.</source>
        <translation>Zu anderen Konditionen nennt %1 dafür %2.</translation>
    </message>
    <message>
        <source>The month and the use at which owning wins are against %1.</source>
        <translation>Monat und Auslastung, ab denen Kaufen gewinnt, gelten gegenüber %1.</translation>
    </message>
    <message>
        <source>It rents another kind of accelerator; only the Compare page weighs their speed.</source>
        <translation>Dort wird eine andere Art Beschleuniger gemietet; nur die Seite Vergleich berücksichtigt deren Tempo.</translation>
    </message>
    <message>
        <source>Without that offer: %1</source>
        <translation>Ohne dieses Angebot: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 costs less: about %2 over %n month(s).</source>
        <translation>
            <numerusform>%1 kostet weniger: etwa %2 in %n Monat.</numerusform>
            <numerusform>%1 kostet weniger: etwa %2 in %n Monaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>TCO by the share that is owned</source>
        <translation>TCO nach gekauftem Anteil</translation>
    </message>
    <message>
        <source>Owned, as a share of what the peak needs</source>
        <translation>Gekauft, als Anteil des Spitzenbedarfs</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>Am günstigsten</translation>
    </message>
    <message>
        <source>Average %1, peak %2.</source>
        <translation>Mittel %1, Spitze %2.</translation>
    </message>
    <message>
        <source>The outline is month %1.</source>
        <translation>Der Umriss zeigt Monat %1.</translation>
    </message>
    <message>
        <source>Measured: %1 an accelerator.</source>
        <translation>Gemessen: %1 je Beschleuniger.</translation>
    </message>
    <message>
        <source>%1 of 168 hours were recorded.</source>
        <translation>%1 von 168 Stunden wurden aufgezeichnet.</translation>
    </message>
    <message>
        <source>Renting until delivery adds %1 in month 0.</source>
        <translation>Die Miete bis zur Lieferung kostet zusätzlich %1 in Monat 0.</translation>
    </message>
    <message>
        <source>Rentals</source>
        <translation>Mieten</translation>
    </message>
    <message>
        <source>Rental</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>Ways to rent for this demand</source>
        <translation>Mietarten für diesen Bedarf</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis zu</translation>
    </message>
    <message>
        <source>%1: more is owed later</source>
        <translation>%1: Später ist mehr fällig</translation>
    </message>
    <message>
        <source>Cloud prices</source>
        <translation>Cloud-Preise</translation>
    </message>
    <message>
        <source>A TB in %1</source>
        <translation>Ein TB in %1</translation>
    </message>
    <message>
        <source>A TB sent to the internet</source>
        <translation>Ein TB ins Internet</translation>
    </message>
    <message>
        <source>Mixes</source>
        <translation>Mix-Varianten</translation>
    </message>
    <message>
        <source>Busy accelerators</source>
        <translation>Belegte Beschleuniger</translation>
    </message>
    <message>
        <source>Accelerators measured</source>
        <translation>Gemessene Beschleuniger</translation>
    </message>
    <message>
        <source>Hours of the week recorded</source>
        <translation>Aufgezeichnete Wochenstunden</translation>
    </message>
    <message>
        <source>Measured use</source>
        <translation>Gemessene Auslastung</translation>
    </message>
    <message>
        <source>Average power of an accelerator</source>
        <translation>Mittlere Leistung eines Beschleunigers</translation>
    </message>
    <message>
        <source>Highest power of an accelerator</source>
        <translation>Höchste Leistung eines Beschleunigers</translation>
    </message>
    <message>
        <source>Telemetry</source>
        <translation>Telemetrie</translation>
    </message>
    <message>
        <source>Use over the week</source>
        <translation>Auslastung über die Woche</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Low end</source>
        <translation>Unteres Ende</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Waived because</source>
        <translation>Grund der Ausnahme</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>From</source>
        <comment>what a figure is worked out from</comment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Optics and cables</source>
        <translation>Optiken und Kabel</translation>
    </message>
    <message>
        <source>Racks, power and cooling</source>
        <translation>Racks, Strom und Kühlung</translation>
    </message>
    <message>
        <source>Rented capacity</source>
        <translation>Gemietete Kapazität</translation>
    </message>
    <message>
        <source>Support and services</source>
        <translation>Support und Dienstleistungen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>%1 not before month %2</source>
        <translation>%1 nicht vor Monat %2</translation>
    </message>
    <message>
        <source>What to quote</source>
        <translation>Anzubietende Positionen</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Specification</source>
        <translation>Spezifikation</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>Links by length: %1</source>
        <translation>Links nach Länge: %1</translation>
    </message>
    <message>
        <source>For each link of %1. Please propose the parts.</source>
        <translation>Für jeden Link mit %1. Bitte schlagen Sie die Teile vor.</translation>
    </message>
    <message>
        <source>Optics and cables for further links</source>
        <translation>Optiken und Kabel für weitere Links</translation>
    </message>
    <message>
        <source>Cloud GPU instance</source>
        <translation>Cloud-GPU-Instanz</translation>
    </message>
    <message numerus="yes">
        <source>%1x %2, %n-month commitment</source>
        <translation>
            <numerusform>%1x %2, %n Monat Bindung</numerusform>
            <numerusform>%1x %2, %n Monate Bindung</numerusform>
        </translation>
    </message>
    <message>
        <source>From month %1, running all month</source>
        <translation>Ab Monat %1, durchgehend in Betrieb</translation>
    </message>
    <message>
        <source>on site, next business day</source>
        <translation>vor Ort, am nächsten Werktag</translation>
    </message>
    <message>
        <source>Hardware support for each GPU server</source>
        <translation>Hardware-Support je GPU-Server</translation>
    </message>
    <message>
        <source>Hardware support for the network, storage and other equipment</source>
        <translation>Hardware-Support für Netz, Storage und übrige Geräte</translation>
    </message>
    <message>
        <source>Cluster management software licence for each GPU server</source>
        <translation>Lizenz für Cluster-Management je GPU-Server</translation>
    </message>
    <message>
        <source>Provisioning, monitoring and a scheduler</source>
        <translation>Bereitstellung, Überwachung und ein Scheduler</translation>
    </message>
    <message>
        <source>racking, cabling, labelling, burn-in and acceptance test</source>
        <translation>Einbau, Verkabelung, Beschriftung, Burn-in und Abnahmetest</translation>
    </message>
    <message>
        <source>insured, to the room</source>
        <translation>versichert, bis in den Raum</translation>
    </message>
    <message>
        <source>Dry cooler or chiller, with pumps and pipework</source>
        <translation>Trockenkühler oder Kältemaschine, mit Pumpen und Rohren</translation>
    </message>
    <message>
        <source>The room has no cooling water. Heat to water: %1</source>
        <translation>Der Raum hat kein Kühlwasser. Wärme an Wasser: %1</translation>
    </message>
    <message>
        <source>Shared storage system</source>
        <translation>Gemeinsames Storage-System</translation>
    </message>
    <message>
        <source>Please propose a size</source>
        <translation>Bitte schlagen Sie eine Größe vor</translation>
    </message>
    <message>
        <source>Spares kit, kept on site</source>
        <translation>Ersatzteilsatz, vor Ort gelagert</translation>
    </message>
    <message>
        <source>Please list its contents</source>
        <translation>Bitte nennen Sie den Inhalt</translation>
    </message>
    <message>
        <source>The site</source>
        <translation>Der Standort</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Gegebenheit</translation>
    </message>
    <message>
        <source>%1, as planned</source>
        <translation>%1, wie geplant</translation>
    </message>
    <message>
        <source>Terms to state</source>
        <translation>Anzugebende Konditionen</translation>
    </message>
    <message>
        <source>Term</source>
        <comment>of a contract, such as payment</comment>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Please state</source>
        <translation>Bitte geben Sie an</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>That they are in %1, net of discounts and before tax, and how long they hold.</source>
        <translation>Dass sie in %1, nach Rabatten und ohne Steuer gelten, und wie lange.</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Zahlung</translation>
    </message>
    <message>
        <source>What is due when.</source>
        <translation>Was wann fällig ist.</translation>
    </message>
    <message>
        <source>Substitutes</source>
        <translation>Alternativen</translation>
    </message>
    <message>
        <source>Each line for which you offer an equivalent, and how it differs.</source>
        <translation>Jede Position, für die Sie Gleichwertiges anbieten, und worin es abweicht.</translation>
    </message>
    <message>
        <source>The weeks from order to acceptance, where the risk passes to us, and who pays any duty.</source>
        <translation>Die Wochen von der Bestellung bis zur Abnahme, wo die Gefahr auf uns übergeht und wer etwaigen Zoll zahlt.</translation>
    </message>
    <message>
        <source>The peak draw and weight of each rack, and the air or water that it needs.</source>
        <translation>Spitzenleistung und Gewicht jedes Racks sowie seinen Bedarf an Luft oder Wasser.</translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation>Verkabelung</translation>
    </message>
    <message>
        <source>That the optics and cables are qualified for these switches and adapters.</source>
        <translation>Dass Optiken und Kabel für diese Switches und Adapter freigegeben sind.</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>Abnahme</translation>
    </message>
    <message>
        <source>The tests that the cluster must pass, and what happens if it does not.</source>
        <translation>Die Tests, die der Cluster bestehen muss, und was andernfalls geschieht.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>The response time, where spares are kept, and what a further year costs.</source>
        <translation>Die Reaktionszeit, wo Ersatzteile lagern und was ein weiteres Jahr kostet.</translation>
    </message>
    <message>
        <source>The region, the start date, the fabric between instances and the availability that you guarantee.</source>
        <translation>Die Region, den Starttermin, die Fabric zwischen den Instanzen und die zugesicherte Verfügbarkeit.</translation>
    </message>
    <message>
        <source>Further charges</source>
        <translation>Weitere Entgelte</translation>
    </message>
    <message>
        <source>Those for storage, data transfer and support, and for leaving early.</source>
        <translation>Die für Storage, Datenübertragung und Support sowie für vorzeitigen Ausstieg.</translation>
    </message>
    <message>
        <source>Anything missing</source>
        <translation>Fehlendes</translation>
    </message>
    <message>
        <source>Whatever else the cluster needs in order to work, as further lines.</source>
        <translation>Alles Weitere, was der Cluster zum Betrieb braucht, als zusätzliche Positionen.</translation>
    </message>
    <message numerus="yes">
        <source>A cluster of %Ln GPU(s)</source>
        <translation>
            <numerusform>Ein Cluster mit %Ln GPU</numerusform>
            <numerusform>Ein Cluster mit %Ln GPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>Further lines</source>
        <translation>Weitere Positionen</translation>
    </message>
    <message>
        <source>Monthly unit price (%1)</source>
        <translation>Einzelpreis je Monat (%1)</translation>
    </message>
    <message>
        <source>Unit price (%1)</source>
        <translation>Einzelpreis (%1)</translation>
    </message>
    <message>
        <source>Monthly amount (%1)</source>
        <translation>Betrag je Monat (%1)</translation>
    </message>
    <message>
        <source>Amount (%1)</source>
        <translation>Betrag (%1)</translation>
    </message>
    <message>
        <source>Monthly total before tax</source>
        <translation>Nettosumme je Monat</translation>
    </message>
    <message>
        <source>Total before tax</source>
        <translation>Nettosumme</translation>
    </message>
    <message>
        <source>Some lines are still to be quoted.</source>
        <translation>Einige Positionen sind noch anzubieten.</translation>
    </message>
    <message>
        <source>Please fill in the shaded cells here and on the next sheet, and send this file back. Enter 0 for a line that costs nothing. Where you offer an equivalent, change the line’s words and number.</source>
        <translation>Bitte füllen Sie die hinterlegten Zellen hier und auf dem nächsten Blatt aus und senden Sie diese Datei zurück. Tragen Sie 0 für eine kostenlose Position ein. Wo Sie Gleichwertiges anbieten, ändern Sie Text und Nummer der Position.</translation>
    </message>
    <message>
        <source>Vendor:</source>
        <translation>Anbieter:</translation>
    </message>
    <message>
        <source>Quote number:</source>
        <translation>Angebotsnummer:</translation>
    </message>
    <message>
        <source>Quote date:</source>
        <translation>Angebotsdatum:</translation>
    </message>
    <message>
        <source>Valid until:</source>
        <translation>Gültig bis:</translation>
    </message>
    <message>
        <source>Lead time in weeks:</source>
        <translation>Lieferzeit in Wochen:</translation>
    </message>
    <message>
        <source>Delivery terms:</source>
        <translation>Lieferbedingungen:</translation>
    </message>
    <message>
        <source>The scenario has no racks or rentals to ask a price for.</source>
        <translation>Das Szenario hat weder Racks noch Mieten, für die sich ein Preis anfragen ließe.</translation>
    </message>
    <message>
        <source>Quotation</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>%1 accelerators</source>
        <translation>%1 Beschleuniger</translation>
    </message>
    <message>
        <source>expired %1</source>
        <translation>abgelaufen %1</translation>
    </message>
    <message>
        <source>valid to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>no expiry stated</source>
        <translation>ohne Frist</translation>
    </message>
    <message numerus="yes">
        <source>%n phase(s)</source>
        <translation>
            <numerusform>%n Phase</numerusform>
            <numerusform>%n Phasen</numerusform>
        </translation>
    </message>
    <message>
        <source>up to %1 accelerators</source>
        <translation>bis zu %1 Beschleuniger</translation>
    </message>
    <message>
        <source>%1, more owed</source>
        <translation>%1, mehr fällig</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message numerus="yes">
        <source>%n week(s)</source>
        <translation>
            <numerusform>%n Woche</numerusform>
            <numerusform>%n Wochen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 of rent</source>
        <translation>%1, %2 Miete</translation>
    </message>
    <message>
        <source>Renting as many accelerators through the wait would cost %1. It is in the totals only if you add it under Own or rent.</source>
        <translation>Ebenso viele Beschleuniger während der Wartezeit zu mieten würde %1 kosten. In den Summen steht das nur, wenn Sie es unter „Kaufen oder mieten“ hinzufügen.</translation>
    </message>
    <message>
        <source>%1, paid by month %2</source>
        <translation>%1, gezahlt bis Monat %2</translation>
    </message>
    <message>
        <source>Its monthly cash flow, added up, and continued past the horizon if need be.</source>
        <translation>Die Summe der monatlichen Auszahlungen, bei Bedarf über den Zeitraum hinaus fortgeschrieben.</translation>
    </message>
    <message>
        <source>Renting as many accelerators, by month %1</source>
        <translation>Miete ebenso vieler Beschleuniger, bis Monat %1</translation>
    </message>
    <message>
        <source>not in %1 months</source>
        <translation>nicht in %1 Monaten</translation>
    </message>
    <message>
        <source>From that month it has paid less cash than renting as many accelerators. Above that utilization its TCO is below that of renting only the hours used.</source>
        <translation>Ab diesem Monat ist weniger ausgezahlt als bei der Miete ebenso vieler Beschleuniger. Oberhalb dieser Auslastung liegt die TCO unter der einer Miete nur der genutzten Stunden.</translation>
    </message>
    <message>
        <source>%1; hourly: %2 use</source>
        <translation>%1; stündlich: %2</translation>
    </message>
    <message>
        <source>Quoted, with your prices</source>
        <translation>Angeboten, mit Ihren Preisen</translation>
    </message>
    <message>
        <source>included</source>
        <translation>enthalten</translation>
    </message>
    <message>
        <source>Cash over each horizon</source>
        <translation>Auszahlungen je Zeitraum</translation>
    </message>
    <message>
        <source>Of it, prepaid for later months</source>
        <translation>Davon für spätere Monate vorausgezahlt</translation>
    </message>
    <message>
        <source>Share of cash that is estimated</source>
        <translation>Geschätzter Anteil der Auszahlungen</translation>
    </message>
    <message>
        <source>Beats renting from</source>
        <translation>Günstiger als Miete ab</translation>
    </message>
    <message>
        <source>Time for the run</source>
        <translation>Dauer des Laufs</translation>
    </message>
    <message>
        <source>takes %1 requests a second</source>
        <translation>schafft %1 Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>finishes in %1</source>
        <translation>braucht %1</translation>
    </message>
    <message>
        <source>At the slow end of the model’s error it %1.</source>
        <translation>Am langsamen Ende des Modellfehlers: Der Entwurf %1.</translation>
    </message>
    <message>
        <source>At the slow end of the model’s error it %1, and misses the target.</source>
        <translation>Am langsamen Ende des Modellfehlers: Der Entwurf %1 und verfehlt das Ziel.</translation>
    </message>
    <message>
        <source>%1 cost %2 and draw %3</source>
        <translation>%1 kosten %2 und ziehen %3</translation>
    </message>
    <message>
        <source>%1 (ruled out)</source>
        <translation>%1 (ausgeschlossen)</translation>
    </message>
    <message>
        <source>Fewer large nodes or more small ones: %1; %2.</source>
        <translation>Wenige große oder viele kleine Knoten: %1; %2.</translation>
    </message>
    <message>
        <source>%1 would do, but cannot be ranked: %2.</source>
        <translation>%1 würde reichen, lässt sich aber nicht einordnen: %2.</translation>
    </message>
    <message>
        <source>%1 would cost %2, but is set apart: %3.</source>
        <translation>%1 würde %2 kosten, steht aber außer Wertung: %3.</translation>
    </message>
    <message>
        <source>It runs %1, not CUDA; no porting is priced until you say what the code is written for.</source>
        <translation>Es nutzt %1, nicht CUDA; die Portierung wird erst bepreist, wenn Sie angeben, wofür der Code geschrieben ist.</translation>
    </message>
    <message>
        <source>%1 costs only %2 more, well within that error.</source>
        <translation>%1 kostet nur %2 mehr, deutlich innerhalb dieses Fehlers.</translation>
    </message>
    <message>
        <source>Nothing can be bought within the limits.</source>
        <translation>Innerhalb der Grenzen lässt sich nichts kaufen.</translation>
    </message>
    <message>
        <source>The cheapest to own is %1, at %2.</source>
        <translation>Am günstigsten zu kaufen ist %1, für %2.</translation>
    </message>
    <message>
        <source>The cheapest rental over the same months is %1, at %2.</source>
        <translation>Die günstigste Miete über dieselben Monate ist %1, für %2.</translation>
    </message>
    <message>
        <source>Set apart</source>
        <translation>Außer Wertung</translation>
    </message>
    <message>
        <source>Will do</source>
        <translation>Reicht</translation>
    </message>
    <message>
        <source>Dearer</source>
        <translation>Teurer</translation>
    </message>
    <message>
        <source>Not ranked: %1.</source>
        <translation>Nicht gewertet: %1.</translation>
    </message>
    <message>
        <source>%1 (rented)</source>
        <translation>%1 (gemietet)</translation>
    </message>
    <message>
        <source>%1-month TCO</source>
        <translation>TCO über %1 Monate</translation>
    </message>
    <message>
        <source>%1 %2, at a TCO of about %3.</source>
        <translation>%1 %2, bei einer TCO von etwa %3.</translation>
    </message>
    <message>
        <source>The effect of its %1 fabric is predicted, not measured.</source>
        <translation>Die Wirkung der Fabric (%1) ist vorhergesagt, nicht gemessen.</translation>
    </message>
    <message>
        <source>No larger site or budget would help; each system’s row says why.</source>
        <translation>Weder ein größerer Standort noch mehr Budget würde helfen; die Zeile jedes Systems nennt den Grund.</translation>
    </message>
    <message>
        <source>Designs, cheapest first</source>
        <translation>Entwürfe, günstigster zuerst</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>Anfragen/s</translation>
    </message>
    <message>
        <source>Run takes</source>
        <translation>Laufdauer</translation>
    </message>
    <message>
        <source>Purchase</source>
        <translation>Kauf</translation>
    </message>
    <message>
        <source>On the front</source>
        <translation>Pareto-optimal</translation>
    </message>
    <message>
        <source>Every system</source>
        <translation>Alle Systeme</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Any one of these would let a cluster be bought</source>
        <translation>Mit jeder dieser Änderungen ließe sich ein Cluster kaufen</translation>
    </message>
    <message>
        <source>Admits</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>needed: %1</source>
        <translation>nötig: %1</translation>
    </message>
    <message>
        <source>80% range</source>
        <translation>80-%-Spanne</translation>
    </message>
    <message>
        <source>Scaling with nodes</source>
        <translation>Skalierung mit den Knoten</translation>
    </message>
    <message numerus="yes">
        <source>Scaling; it does not fit %n node(s)</source>
        <translation>
            <numerusform>Skalierung; passt nicht auf %n Knoten</numerusform>
            <numerusform>Skalierung; passt nicht auf %n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>Dieser Plan</translation>
    </message>
    <message>
        <source>Roofline of an accelerator</source>
        <translation>Roofline eines Beschleunigers</translation>
    </message>
    <message>
        <source>FLOPs a byte</source>
        <translation>FLOPs je Byte</translation>
    </message>
    <message>
        <source>Throughput against latency</source>
        <translation>Durchsatz gegen Latenz</translation>
    </message>
    <message>
        <source>Time between tokens</source>
        <translation>Zeit zwischen Token</translation>
    </message>
    <message>
        <source>A replica at batch %1</source>
        <translation>Ein Replikat bei Batch %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a heading and its unit</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>≈ rests on an estimate.</source>
        <translation>≈ beruht auf einer Schätzung.</translation>
    </message>
    <message>
        <source>≥ lacks a value for %1.</source>
        <translation>Bei ≥ fehlt ein Wert für %1.</translation>
    </message>
    <message>
        <source> Waived: %1</source>
        <translation> Hingenommen: %1</translation>
    </message>
    <message>
        <source>“%1” is damaged and was left as it is. %2</source>
        <translation>„%1“ ist beschädigt und wurde nicht verändert. %2</translation>
    </message>
    <message>
        <source>It cannot be taken from format %1 to the next: %2.</source>
        <translation>Die Datei lässt sich nicht von Format %1 ins nächste überführen: %2.</translation>
    </message>
    <message>
        <source>Not every line of the quote for “%1” has its match.</source>
        <translation>Nicht jede Position des Angebots für „%1“ hat ihre Zuordnung.</translation>
    </message>
    <message>
        <source>Some lines are now unmatched.</source>
        <translation>Einige Positionen sind nun nicht zugeordnet.</translation>
    </message>
    <message>
        <source>The quote “%1” belongs to no offer.</source>
        <translation>Das Angebot „%1“ gehört zu keinem Szenario.</translation>
    </message>
    <message>
        <source>“%1” was dropped.</source>
        <translation>„%1“ wurde entfernt.</translation>
    </message>
    <message>
        <source>“%1” now has the catalog’s values.</source>
        <translation>„%1“ hat nun die Werte des Katalogs.</translation>
    </message>
    <message>
        <source>It lacks the accelerator of %1.</source>
        <translation>Der Beschleuniger von %1 fehlt.</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since it was read. Nothing was written.</source>
        <translation>Ein anderes Programm hat „%1“ seit dem Lesen geändert. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>“%1” has been deleted or moved since it was read. Nothing was written.</source>
        <translation>„%1“ wurde seit dem Lesen gelöscht oder verschoben. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>The table “%1” lacks the position %2.</source>
        <translation>In der Tabelle „%1“ fehlt die laufende Nummer %2.</translation>
    </message>
    <message>
        <source>The rest is kept.</source>
        <translation>Der Rest bleibt erhalten.</translation>
    </message>
    <message>
        <source>The amounts of its quotes are too large to add up.</source>
        <translation>Die Beträge der Angebote sind zu groß, um sie zu addieren.</translation>
    </message>
    <message>
        <source>Too many devices before it do not fit in their racks.</source>
        <translation>Zu viele Geräte davor passen nicht in ihre Racks.</translation>
    </message>
    <message>
        <source>%1 does not have the compute trays of a %2.</source>
        <translation>%1 hat nicht die Compute-Trays von %2.</translation>
    </message>
    <message>
        <source>An entry was dropped.</source>
        <translation>Ein Eintrag wurde entfernt.</translation>
    </message>
    <message>
        <source>An entry was dropped from “%1”.</source>
        <translation>Ein Eintrag wurde aus „%1“ entfernt.</translation>
    </message>
    <message>
        <source>“%1” was dropped from “%2”.</source>
        <translation>„%1“ wurde aus „%2“ entfernt.</translation>
    </message>
    <message>
        <source>SQLite reports: %1.</source>
        <translation>SQLite meldet: %1.</translation>
    </message>
    <message>
        <source>Column “%1” of the table “%2” holds “%3”, which is not text.</source>
        <translation>Die Spalte „%1“ der Tabelle „%2“ enthält „%3“, was kein Text ist.</translation>
    </message>
    <message>
        <source>A question mark takes the place of a text.</source>
        <translation>Ein Text wurde durch ein Fragezeichen ersetzt.</translation>
    </message>
    <message>
        <source>Column “%1” of the table “%2” holds “%3…”, which is too long.</source>
        <translation>Die Spalte „%1“ der Tabelle „%2“ enthält „%3…“, was zu lang ist.</translation>
    </message>
    <message>
        <source>A text was shortened.</source>
        <translation>Ein Text wurde gekürzt.</translation>
    </message>
    <message>
        <source>Column “%1” of the table “%2” holds “%3”, which is not valid there.</source>
        <translation>Die Spalte „%1“ der Tabelle „%2“ enthält „%3“, was dort nicht gültig ist.</translation>
    </message>
    <message>
        <source>Column “%1” of the table “%2” refers to “%3”, which is missing.</source>
        <translation>Die Spalte „%1“ der Tabelle „%2“ verweist auf „%3“, was fehlt.</translation>
    </message>
    <message>
        <source>Column “%1” of the table “%2” holds “%3” twice.</source>
        <translation>Die Spalte „%1“ der Tabelle „%2“ enthält „%3“ doppelt.</translation>
    </message>
    <message numerus="yes">
        <source>The table “%1” may have at most %n row(s).</source>
        <translation>
            <numerusform>Die Tabelle „%1“ darf höchstens %n Zeile haben.</numerusform>
            <numerusform>Die Tabelle „%1“ darf höchstens %n Zeilen haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The further rows were dropped.</source>
        <translation>Die weiteren Zeilen wurden entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more row(s).</source>
        <translation>
            <numerusform>Dasselbe gilt für %n weitere Zeile.</numerusform>
            <numerusform>Dasselbe gilt für %n weitere Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A whole table was dropped.</source>
        <translation>Eine ganze Tabelle wurde entfernt.</translation>
    </message>
    <message>
        <source>It names no reporting currency.</source>
        <translation>Die Berichtswährung fehlt.</translation>
    </message>
    <message>
        <source>Assumptions are now read as %1.</source>
        <translation>Annahmen werden nun in %1 gelesen.</translation>
    </message>
    <message>
        <source>“%1” has %2 racks; the limit is %3.</source>
        <translation>„%1“ hat %2 Racks; die Grenze liegt bei %3.</translation>
    </message>
    <message>
        <source>“%1” has %2 accelerators; the limit is %3.</source>
        <translation>„%1“ hat %2 Beschleuniger; die Grenze liegt bei %3.</translation>
    </message>
    <message>
        <source>“%1” has %2 ports; the limit is %3.</source>
        <translation>„%1“ hat %2 Ports; die Grenze liegt bei %3.</translation>
    </message>
    <message>
        <source>“%1” has %2 phases; the limit for its size is %3.</source>
        <translation>„%1“ hat %2 Phasen; bei dieser Größe liegt die Grenze bei %3.</translation>
    </message>
    <message>
        <source>The demand profile was dropped.</source>
        <translation>Das Bedarfsprofil wurde entfernt.</translation>
    </message>
    <message>
        <source>“%1” cannot be repaired. %2</source>
        <translation>„%1“ lässt sich nicht reparieren. %2</translation>
    </message>
    <message>
        <source>The table “%1” could not be read to its end, so entries may be missing.</source>
        <translation>Die Tabelle „%1“ ließ sich nicht bis zum Ende lesen, daher können Einträge fehlen.</translation>
    </message>
    <message>
        <source>All entries that were found are kept, but others may be missing.</source>
        <translation>Alle gefundenen Einträge bleiben erhalten, aber andere können fehlen.</translation>
    </message>
    <message>
        <source>%1 (repaired)</source>
        <translation>%1 (repariert)</translation>
    </message>
    <message>
        <source>“%1” exists already. Name a new file for the repaired copy.</source>
        <translation>„%1“ gibt es bereits. Nennen Sie eine neue Datei für die reparierte Kopie.</translation>
    </message>
    <message>
        <source>Cannot save “%1”: %2. Nothing was written.</source>
        <translation>„%1“ kann nicht gespeichert werden: %2. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Cannot save “%1”: it would be too large to open again. Remove a frozen decision.</source>
        <translation>„%1“ kann nicht gespeichert werden: Die Datei wäre zu groß, um sie wieder zu öffnen. Entfernen Sie eine festgeschriebene Entscheidung.</translation>
    </message>
    <message>
        <source>Cannot save “%1”: it would not open again. %2 Nothing was written.</source>
        <translation>„%1“ kann nicht gespeichert werden: Die Datei ließe sich nicht wieder öffnen. %2 Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Another program has unfinished changes to “%1” in “%2”. Nothing was written. Open and close the project in that program, or save under another name.</source>
        <translation>Ein anderes Programm hat unfertige Änderungen an „%1“ in „%2“. Es wurde nichts geschrieben. Öffnen und schließen Sie das Projekt in jenem Programm, oder speichern Sie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>Each scenario needs a name of its own.</source>
        <translation>Jedes Szenario braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>“%1” is now named “%2”.</source>
        <translation>„%1“ heißt nun „%2“.</translation>
    </message>
    <message>
        <source>It has no scenario.</source>
        <translation>Es gibt kein Szenario.</translation>
    </message>
    <message>
        <source>An empty one was added.</source>
        <translation>Ein leeres wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>Angebote</translation>
    </message>
    <message>
        <source>Frozen decisions</source>
        <translation>Festgeschriebene Entscheidungen</translation>
    </message>
    <message>
        <source>“%1” is empty, not a Rackreckon project.</source>
        <translation>„%1“ ist leer und kein Rackreckon-Projekt.</translation>
    </message>
    <message>
        <source>“%1” is not a Rackreckon project: it is not a SQLite file.</source>
        <translation>„%1“ ist kein Rackreckon-Projekt: Es ist keine SQLite-Datei.</translation>
    </message>
    <message>
        <source>“%1” is damaged: it is cut short.</source>
        <translation>„%1“ ist beschädigt: Die Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>“%1” is not a Rackreckon project: it is another program’s database.</source>
        <translation>„%1“ ist kein Rackreckon-Projekt: Es ist die Datenbank eines anderen Programms.</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer version of Rackreckon, in format %2; this one reads up to format %3.</source>
        <translation>„%1“ wurde mit einer neueren Version von Rackreckon im Format %2 gespeichert; diese liest bis Format %3.</translation>
    </message>
    <message>
        <source>“%1” is damaged: it has no format version.</source>
        <translation>„%1“ ist beschädigt: Die Formatversion fehlt.</translation>
    </message>
    <message>
        <source>Its table “%1” computes values, which no table of a project does.</source>
        <translation>Die Tabelle „%1“ berechnet Werte, was keine Tabelle eines Projekts tut.</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Aufteilungen</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Am besten</translation>
    </message>
    <message>
        <source>Faster, but tight or untested</source>
        <translation>Schneller, aber knapp oder ungeprüft</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>Does not fit, by %1</source>
        <translation>Passt nicht, %1 zu viel</translation>
    </message>
    <message>
        <source>Does not divide the %1 heads</source>
        <translation>Teilt die %1 Köpfe nicht</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>Erstes Token</translation>
    </message>
    <message>
        <source>Next token</source>
        <translation>Nächstes Token</translation>
    </message>
    <message>
        <source>Misses a latency target</source>
        <translation>Verfehlt ein Latenzziel</translation>
    </message>
    <message>
        <source>Precisions and slices</source>
        <translation>Genauigkeiten und Slices</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Läuft auf</translation>
    </message>
    <message>
        <source>Output of an accelerator</source>
        <translation>Ausgabe je Beschleuniger</translation>
    </message>
    <message>
        <source>Support</source>
        <comment>whether software runs</comment>
        <translation>Unterstützung</translation>
    </message>
    <message numerus="yes">
        <source>%n accelerator(s)</source>
        <translation>
            <numerusform>%n Beschleuniger</numerusform>
            <numerusform>%n Beschleuniger</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory needed</source>
        <translation>Speicherbedarf</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Schrittdauer</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) joined by a fabric</source>
        <translation>
            <numerusform>%n Knoten an einer Fabric</numerusform>
            <numerusform>%n Knoten an einer Fabric</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more node(s)</source>
        <translation>
            <numerusform>%n weiterer Knoten</numerusform>
            <numerusform>%n weitere Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs %1 on each accelerator, %2 more than the %3 there is (%4).</source>
        <translation>Nötig sind %1 je Beschleuniger, %2 mehr als die vorhandenen %3 (%4).</translation>
    </message>
    <message>
        <source>It needs accelerators with more memory, or a smaller job.</source>
        <translation>Nötig sind Beschleuniger mit mehr Speicher oder ein kleinerer Job.</translation>
    </message>
    <message>
        <source>It would fit with any of these: %1.</source>
        <translation>Jede dieser Änderungen würde genügen: %1.</translation>
    </message>
    <message>
        <source>That is within the error of the estimate, so a pilot may settle it.</source>
        <translation>Das liegt im Fehlerbereich der Schätzung; ein Pilotlauf kann es klären.</translation>
    </message>
    <message>
        <source>Share of the step that is left</source>
        <translation>Verbleibender Anteil des Schritts</translation>
    </message>
    <message>
        <source>the same formulas, with this rate doubled</source>
        <translation>dieselben Formeln, mit verdoppelter Rate</translation>
    </message>
    <message>
        <source>Saved by doubling: %1</source>
        <translation>Durch Verdoppeln gespart: %1</translation>
    </message>
    <message>
        <source>The resource whose doubling would shorten the step most.</source>
        <translation>Die Ressource, deren Verdopplung den Schritt am stärksten verkürzen würde.</translation>
    </message>
    <message>
        <source>Engineer-weeks of porting</source>
        <translation>Personenwochen für die Portierung</translation>
    </message>
    <message>
        <source>a rough planning figure</source>
        <translation>ein grober Planwert</translation>
    </message>
    <message>
        <source>Whether %1 runs %2 is not known.</source>
        <translation>Ob %1 mit %2 rechnen kann, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>%1 has no %2 arithmetic.</source>
        <translation>%1 hat keine %2-Arithmetik.</translation>
    </message>
    <message>
        <source>%1 keeps %2 weights small but multiplies them at 16 bits.</source>
        <translation>%1 speichert %2-Gewichte kompakt, multipliziert sie aber mit 16 Bit.</translation>
    </message>
    <message>
        <source>%1 cannot hold %2 weights, so they are counted at 16 bits.</source>
        <translation>%1 kann keine %2-Gewichte halten; sie werden daher mit 16 Bit gerechnet.</translation>
    </message>
    <message>
        <source>%1 has no %2 arithmetic, so the speed is that of BF16.</source>
        <translation>%1 hat keine %2-Arithmetik; das Tempo ist daher das von BF16.</translation>
    </message>
    <message>
        <source>Stack audit</source>
        <translation>Stack-Prüfung</translation>
    </message>
    <message>
        <source>Part</source>
        <comment>of the software</comment>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Your correction</source>
        <translation>Ihre Korrektur</translation>
    </message>
    <message>
        <source>%1 does not run on %2. The speed is that of other software that does.</source>
        <translation>%1 läuft nicht auf %2. Das Tempo ist das anderer Software, die dort läuft.</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>Framework</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>Abhängigkeit</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>Kollektive</translation>
    </message>
    <message>
        <source>Port to %1: the code is written for another stack. The bill counts %2 engineer-weeks.</source>
        <translation>Auf %1 portieren: Der Code ist für einen anderen Stack geschrieben. Die Stückliste enthält %2 Personenwochen.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>The model is trained on %1 and served on %2, whose kernels round differently. Check its answers after the move.</source>
        <translation>Das Modell wird auf %1 trainiert und auf %2 betrieben, deren Kernel verschieden runden. Prüfen Sie seine Antworten nach dem Wechsel.</translation>
    </message>
    <message>
        <source>The model is trained in %1 and served in %2, whose ranges differ, so its weights must be quantised again.</source>
        <translation>Das Modell wird in %1 trainiert und in %2 betrieben. Die Wertebereiche sind verschieden, daher müssen die Gewichte neu quantisiert werden.</translation>
    </message>
    <message>
        <source>The run “%1” cannot be predicted, since the catalog lacks a value of %2.</source>
        <translation>Der Lauf „%1“ lässt sich nicht vorhersagen, da im Katalog ein Wert von %2 fehlt.</translation>
    </message>
    <message>
        <source>No run has a measured speed, so there is nothing to fit.</source>
        <translation>Kein Lauf hat ein gemessenes Tempo, es gibt also nichts anzupassen.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Median error before the fit</source>
        <translation>Medianfehler vor der Anpassung</translation>
    </message>
    <message>
        <source>Median error</source>
        <translation>Medianfehler</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90. Perzentil</translation>
    </message>
    <message>
        <source>Median error, each source left out</source>
        <translation>Medianfehler, je eine Quelle ausgelassen</translation>
    </message>
    <message>
        <source>90th percentile, each source left out</source>
        <translation>90. Perzentil, je eine Quelle ausgelassen</translation>
    </message>
    <message>
        <source>Absolute error</source>
        <translation>Absoluter Fehler</translation>
    </message>
    <message>
        <source>Quantity</source>
        <comment>what is measured</comment>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Before the fit</source>
        <translation>Vor der Anpassung</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Left out: median</source>
        <translation>Ausgelassen: Median</translation>
    </message>
    <message>
        <source>Left out: 90th</source>
        <translation>Ausgelassen: 90.</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>tp %1 does not divide the model’s %2 attention heads and their KV heads. tp can be %3.</source>
        <translation>tp %1 teilt die %2 Attention-Köpfe des Modells und ihre KV-Köpfe nicht. Möglich für tp: %3.</translation>
    </message>
    <message>
        <source>pp %1 is more than the model’s %2 layers.</source>
        <translation>pp %1 ist mehr als die %2 Schichten des Modells.</translation>
    </message>
    <message>
        <source>ep must be 1, since the model has no experts.</source>
        <translation>ep muss 1 sein, da das Modell keine Experten hat.</translation>
    </message>
    <message>
        <source>ep %1 does not divide the model’s %2 experts. ep can be %3.</source>
        <translation>ep %1 teilt die %2 Experten des Modells nicht. Möglich für ep: %3.</translation>
    </message>
    <message>
        <source>%1: %2 to %3 in four cases of five.</source>
        <translation>%1: %2 bis %3 in vier von fünf Fällen.</translation>
    </message>
    <message>
        <source>this software</source>
        <translation>diese Software</translation>
    </message>
    <message>
        <source>formulas fitted to published runs</source>
        <translation>an veröffentlichte Läufe angepasste Formeln</translation>
    </message>
    <message>
        <source>your pilot</source>
        <translation>Ihr Pilotlauf</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Kalibriert</translation>
    </message>
    <message>
        <source>the prediction, scaled to agree with your pilot</source>
        <translation>die Vorhersage, auf Ihren Pilotlauf skaliert</translation>
    </message>
    <message>
        <source>formulas refitted to your own runs</source>
        <translation>an Ihre eigenen Läufe angepasste Formeln</translation>
    </message>
    <message>
        <source>The runs behind the fit say little about %1, so the range is wider.</source>
        <translation>Die zugrunde liegenden Läufe sagen wenig über %1, daher ist die Spanne größer.</translation>
    </message>
    <message>
        <source>Speed is</source>
        <translation>Tempo ist</translation>
    </message>
    <message>
        <source>Say which accelerator the pilot ran on. Until then it is not used.</source>
        <translation>Geben Sie an, auf welchem Beschleuniger der Pilotlauf lief. Bis dahin wird er nicht verwendet.</translation>
    </message>
    <message>
        <source>The pilot is not used, since these have changed since it was entered: %1. Change them back, or clear the pilot’s throughput and enter one measured with these settings.</source>
        <translation>Der Pilotlauf wird nicht verwendet, da sich seit der Eingabe dies geändert hat: %1. Stellen Sie es zurück, oder löschen Sie seinen Durchsatz und geben Sie einen mit diesen Einstellungen gemessenen ein.</translation>
    </message>
    <message>
        <source>The pilot is not used: it claims %1 an accelerator, and the hardware’s peak allows %2. Check that it is the throughput of one accelerator, not of all.</source>
        <translation>Der Pilotlauf wird nicht verwendet: Er nennt %1 je Beschleuniger, die Hardware erlaubt höchstens %2. Prüfen Sie, ob es der Durchsatz eines Beschleunigers ist und nicht der aller.</translation>
    </message>
    <message>
        <source>The pilot is not used, since these settings have no layout that fits its accelerators.</source>
        <translation>Der Pilotlauf wird nicht verwendet, da mit diesen Einstellungen keine Aufteilung auf seine Beschleuniger passt.</translation>
    </message>
    <message>
        <source>The pilot measured %1 an accelerator where %2 were predicted. Check that it ran with this model and these settings.</source>
        <translation>Der Pilotlauf maß %1 je Beschleuniger, vorhergesagt waren %2. Prüfen Sie, ob er mit diesem Modell und diesen Einstellungen lief.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3, not %4.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein, nicht %4.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>“%1” must be true or false, not %2.</source>
        <translation>„%1“ muss true oder false sein, nicht %2.</translation>
    </message>
    <message>
        <source>“%1” must have one entry for each of the %2 layers, not %3.</source>
        <translation>„%1“ muss je einen Eintrag für die %2 Schichten haben, nicht %3.</translation>
    </message>
    <message>
        <source>Layers of the type “%1” are not understood.</source>
        <translation>Schichten des Typs „%1“ werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>“head_dim” is missing, and the hidden width %1 does not divide among %2 heads.</source>
        <translation>„head_dim“ fehlt, und die Modellbreite %1 lässt sich nicht auf %2 Köpfe verteilen.</translation>
    </message>
    <message>
        <source>“num_key_value_heads” must divide the %1 attention heads; %2 does not.</source>
        <translation>„num_key_value_heads“ muss die %1 Attention-Köpfe teilen; %2 tut das nicht.</translation>
    </message>
    <message>
        <source>The dimensions in “vision_config” must be from 0 to %1.</source>
        <translation>Die Dimensionen in „vision_config“ müssen zwischen 0 und %1 liegen.</translation>
    </message>
    <message>
        <source>The quantisation “%1” is not understood; 8-bit and 4-bit weights are.</source>
        <translation>Die Quantisierung „%1“ wird nicht unterstützt, nur Gewichte mit 8 und 4 Bit.</translation>
    </message>
    <message>
        <source>Models that use “%1” are not understood.</source>
        <translation>Modelle mit „%1“ werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>%1 has no “model_type”, so it is not a Hugging Face config.json.</source>
        <translation>%1 hat kein „model_type“ und ist daher keine config.json von Hugging Face.</translation>
    </message>
    <message>
        <source>%1: the architecture “%2” is not understood. These are: %3.</source>
        <translation>%1: Die Architektur „%2“ wird nicht unterstützt. Unterstützt werden: %3.</translation>
    </message>
    <message>
        <source>No model is chosen.</source>
        <translation>Es ist kein Modell gewählt.</translation>
    </message>
    <message>
        <source>Share of the best matrix rate</source>
        <translation>Anteil der besten Matrixrate</translation>
    </message>
    <message>
        <source>Exponent of the sustained rate against watts a FLOP</source>
        <translation>Exponent der Dauerrate gegen Watt je FLOP</translation>
    </message>
    <message>
        <source>Share of the peak rate, TPU</source>
        <translation>Anteil der Spitzenrate, TPU</translation>
    </message>
    <message>
        <source>Share kept at each halving of the bits</source>
        <translation>Verbleibender Anteil je Halbierung der Bits</translation>
    </message>
    <message>
        <source>Share kept at each halving of the bits, PyTorch</source>
        <translation>Verbleibender Anteil je Halbierung der Bits, PyTorch</translation>
    </message>
    <message>
        <source>Matrix width at half speed</source>
        <translation>Matrixbreite bei halbem Tempo</translation>
    </message>
    <message>
        <source>Attention rate against matrix rate</source>
        <translation>Attention-Rate zu Matrixrate</translation>
    </message>
    <message>
        <source>Attention rate against matrix rate, PyTorch after Ampere</source>
        <translation>Attention-Rate zu Matrixrate, PyTorch nach Ampere</translation>
    </message>
    <message>
        <source>Attention rate against matrix rate, TPU</source>
        <translation>Attention-Rate zu Matrixrate, TPU</translation>
    </message>
    <message>
        <source>Traffic for an unfused attention score</source>
        <translation>Verkehr je nicht fusioniertem Attention-Score</translation>
    </message>
    <message>
        <source>Passes over element-wise tensors</source>
        <translation>Durchläufe über elementweise Tensoren</translation>
    </message>
    <message>
        <source>Passes over element-wise tensors, PyTorch</source>
        <translation>Durchläufe über elementweise Tensoren, PyTorch</translation>
    </message>
    <message>
        <source>Passes over element-wise tensors, TPU</source>
        <translation>Durchläufe über elementweise Tensoren, TPU</translation>
    </message>
    <message>
        <source>Traffic to route one number to an expert</source>
        <translation>Verkehr, um eine Zahl zu einem Experten zu leiten</translation>
    </message>
    <message>
        <source>Traffic to accumulate one gradient</source>
        <translation>Verkehr, um einen Gradienten aufzusummieren</translation>
    </message>
    <message>
        <source>Least time to launch a layer</source>
        <translation>Mindestzeit zum Start einer Schicht</translation>
    </message>
    <message>
        <source>Further time to launch each expert of a rank</source>
        <translation>Zusätzliche Startzeit je Experte eines Ranks</translation>
    </message>
    <message>
        <source>Share of the scale-up rate reached</source>
        <translation>Erreichter Anteil der Scale-up-Rate</translation>
    </message>
    <message>
        <source>Latency of a step of a collective</source>
        <translation>Latenz eines Schritts im Kollektiv</translation>
    </message>
    <message>
        <source>Tensor and context traffic never hidden</source>
        <translation>Nie verdeckter Tensor- und Kontextverkehr</translation>
    </message>
    <message>
        <source>Expert traffic never hidden</source>
        <translation>Nie verdeckter Expertenverkehr</translation>
    </message>
    <message>
        <source>Expert traffic left once copies for one domain are merged</source>
        <translation>Expertenverkehr nach Zusammenfassen der Kopien je Domäne</translation>
    </message>
    <message>
        <source>Pipeline traffic never hidden</source>
        <translation>Nie verdeckter Pipeline-Verkehr</translation>
    </message>
    <message>
        <source>Data-parallel traffic never hidden</source>
        <translation>Nie verdeckter datenparalleler Verkehr</translation>
    </message>
    <message>
        <source>Exponent of speed against power</source>
        <translation>Exponent des Tempos gegen die Leistung</translation>
    </message>
    <message>
        <source>Share of memory bandwidth, reading weights</source>
        <translation>Anteil der Speicherbandbreite beim Lesen der Gewichte</translation>
    </message>
    <message>
        <source>Share of memory bandwidth, reading the cache</source>
        <translation>Anteil der Speicherbandbreite beim Lesen des Caches</translation>
    </message>
    <message>
        <source>Share of the best matrix rate, ROCm</source>
        <translation>Anteil der besten Matrixrate, ROCm</translation>
    </message>
    <message>
        <source>Rate left when weights are unpacked on the fly</source>
        <translation>Verbleibende Rate beim laufenden Entpacken der Gewichte</translation>
    </message>
    <message>
        <source>Expert width at half speed</source>
        <translation>Expertenbreite bei halbem Tempo</translation>
    </message>
    <message>
        <source>Tokens of padding for each expert in use</source>
        <translation>Füll-Token je genutztem Experten</translation>
    </message>
    <message>
        <source>Busiest rank against the mean, with data-parallel attention</source>
        <translation>Meistbelasteter Rank zum Mittel, bei datenparalleler Attention</translation>
    </message>
    <message>
        <source>Prompt attention against matrix rate</source>
        <translation>Prompt-Attention zu Matrixrate</translation>
    </message>
    <message>
        <source>Decoding attention against matrix rate</source>
        <translation>Decodier-Attention zu Matrixrate</translation>
    </message>
    <message>
        <source>Element-wise traffic for a hidden number</source>
        <translation>Elementweiser Verkehr je Zustandswert</translation>
    </message>
    <message>
        <source>Share of the PCIe rate reached</source>
        <translation>Erreichter Anteil der PCIe-Rate</translation>
    </message>
    <message>
        <source>Latency of a round of an all-reduce</source>
        <translation>Latenz einer All-Reduce-Runde</translation>
    </message>
    <message>
        <source>Fixed time of a layer</source>
        <translation>Feste Zeit einer Schicht</translation>
    </message>
    <message>
        <source>Further fixed time of a layer with experts</source>
        <translation>Zusätzliche feste Zeit einer Schicht mit Experten</translation>
    </message>
    <message>
        <source>Fixed time of a decoding sequence</source>
        <translation>Feste Zeit je decodierter Sequenz</translation>
    </message>
    <message>
        <source>Fixed time of a decoding sequence, TensorRT-LLM</source>
        <translation>Feste Zeit je decodierter Sequenz, TensorRT-LLM</translation>
    </message>
    <message>
        <source>Fixed time to admit a request</source>
        <translation>Feste Zeit zur Annahme einer Anfrage</translation>
    </message>
    <message>
        <source>Fixed time to admit a request, vLLM</source>
        <translation>Feste Zeit zur Annahme einer Anfrage, vLLM</translation>
    </message>
    <message>
        <source>Prompts ahead of a request, with one other running</source>
        <translation>Prompts vor einer Anfrage, wenn eine weitere läuft</translation>
    </message>
    <message>
        <source>Exponent of the prompts ahead against the batch</source>
        <translation>Exponent der wartenden Prompts gegen den Batch</translation>
    </message>
    <message>
        <source>“%1” is not one of the fitted constants.</source>
        <translation>„%1“ ist keine der angepassten Konstanten.</translation>
    </message>
    <message>
        <source>The constant “%1” has no value.</source>
        <translation>Die Konstante „%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>The file holds no constants for %1.</source>
        <translation>Die Datei enthält keine Konstanten für %1.</translation>
    </message>
    <message>
        <source>refitted to your own runs</source>
        <translation>an Ihre eigenen Läufe angepasst</translation>
    </message>
    <message>
        <source>fitted to published runs</source>
        <translation>an veröffentlichte Läufe angepasst</translation>
    </message>
    <message>
        <source>an illustrative preset, not a measurement</source>
        <translation>eine Beispielvorgabe, keine Messung</translation>
    </message>
    <message>
        <source>Accelerators in use</source>
        <translation>Genutzte Beschleuniger</translation>
    </message>
    <message>
        <source>Share of the working set</source>
        <translation>Anteil der Arbeitsdaten</translation>
    </message>
    <message>
        <source>Held by each</source>
        <translation>Von jedem gehalten</translation>
    </message>
    <message>
        <source>Arithmetic rate</source>
        <translation>Rechenrate</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Moving its bytes</source>
        <translation>Bewegen der Daten</translation>
    </message>
    <message>
        <source>Waiting for memory</source>
        <translation>Warten auf Speicher</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Waiting for data</source>
        <translation>Warten auf Daten</translation>
    </message>
    <message>
        <source>Image classifier</source>
        <translation>Bildklassifikation</translation>
    </message>
    <message>
        <source>Molecular dynamics</source>
        <translation>Molekulardynamik</translation>
    </message>
    <message>
        <source>Weather model</source>
        <translation>Wettermodell</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Rendering</translation>
    </message>
    <message>
        <source>CPU preprocessing</source>
        <translation>CPU-Vorverarbeitung</translation>
    </message>
    <message numerus="yes">
        <source>split %n way(s)</source>
        <translation>
            <numerusform>in %n Teil</numerusform>
            <numerusform>in %n Teilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Time to run</source>
        <translation>Laufdauer</translation>
    </message>
    <message>
        <source>a roofline</source>
        <translation>ein Roofline-Modell</translation>
    </message>
    <message>
        <source>A roofline of the values given, or of an illustrative preset. It has not been checked against measured runs.</source>
        <translation>Ein Roofline-Modell aus den angegebenen Werten oder einer Beispielvorgabe. Es wurde nicht an gemessenen Läufen geprüft.</translation>
    </message>
    <message>
        <source>There are no accelerators to run it on.</source>
        <translation>Es gibt keine Beschleuniger, auf denen er laufen könnte.</translation>
    </message>
    <message>
        <source>Tensor traffic</source>
        <translation>Tensorverkehr</translation>
    </message>
    <message>
        <source>Context traffic</source>
        <translation>Kontextverkehr</translation>
    </message>
    <message>
        <source>Expert traffic</source>
        <translation>Expertenverkehr</translation>
    </message>
    <message>
        <source>Pipeline traffic</source>
        <translation>Pipeline-Verkehr</translation>
    </message>
    <message>
        <source>Data-parallel traffic</source>
        <translation>Datenparalleler Verkehr</translation>
    </message>
    <message>
        <source>The run takes %1; its deadline is %2.</source>
        <translation>Der Lauf dauert %1; die Frist ist %2.</translation>
    </message>
    <message>
        <source>Its speed or fit is unknown, since the catalog lacks a rate or the memory of %1.</source>
        <translation>Tempo oder Speicherprüfung sind unbekannt, da im Katalog eine Rate oder der Speicher von %1 fehlt.</translation>
    </message>
    <message>
        <source>Best matrix rate against the datasheet</source>
        <translation>Beste Matrixrate zum Datenblattwert</translation>
    </message>
    <message>
        <source>the median of the accelerators that were measured</source>
        <translation>der Median der gemessenen Beschleuniger</translation>
    </message>
    <message>
        <source>Compute</source>
        <comment>as a bottleneck</comment>
        <translation>Rechenleistung</translation>
    </message>
    <message>
        <source>Scale-up links</source>
        <translation>Scale-up-Links</translation>
    </message>
    <message>
        <source>Network adapters</source>
        <translation>Netzwerkadapter</translation>
    </message>
    <message>
        <source>Adapter rate of an accelerator</source>
        <translation>Adapterrate je Beschleuniger</translation>
    </message>
    <message>
        <source>Memory of a node</source>
        <translation>Speicher eines Knotens</translation>
    </message>
    <message>
        <source>No driver reading is known, so the label is taken as decimal GB.</source>
        <translation>Es ist kein Treiberwert bekannt; die Nennangabe gilt daher als dezimale GB.</translation>
    </message>
    <message>
        <source>Watts for a TFLOP/s</source>
        <translation>Watt je TFLOP/s</translation>
    </message>
    <message>
        <source>Power cap</source>
        <translation>Leistungsgrenze</translation>
    </message>
    <message>
        <source>Share of full power</source>
        <translation>Anteil der vollen Leistung</translation>
    </message>
    <message>
        <source>Share of memory bandwidth reached</source>
        <translation>Erreichter Anteil der Speicherbandbreite</translation>
    </message>
    <message>
        <source>Azure AI benchmarking guide</source>
        <translation>Azure AI Benchmarking Guide</translation>
    </message>
    <message>
        <source>Memory rate</source>
        <translation>Speicherrate</translation>
    </message>
    <message>
        <source>Peers in the mesh</source>
        <translation>Partner im Mesh</translation>
    </message>
    <message>
        <source>Share of a torus’s links along one axis</source>
        <translation>Anteil der Torus-Links entlang einer Achse</translation>
    </message>
    <message>
        <source>How to Scale Your Model (Austin and others)</source>
        <translation>How to Scale Your Model (Austin u. a.)</translation>
    </message>
    <message>
        <source>Share left where cards share PCIe bridges</source>
        <translation>Verbleibender Anteil, wenn Karten PCIe-Brücken teilen</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>Rate inside a scale-up domain</source>
        <translation>Rate innerhalb einer Scale-up-Domäne</translation>
    </message>
    <message>
        <source>Share of the adapter rate reached</source>
        <translation>Erreichter Anteil der Adapterrate</translation>
    </message>
    <message>
        <source>nccl-tests on InfiniBand</source>
        <translation>nccl-tests auf InfiniBand</translation>
    </message>
    <message>
        <source>Rate between domains, an accelerator</source>
        <translation>Rate zwischen Domänen, je Beschleuniger</translation>
    </message>
    <message>
        <source>This traffic crosses no spine, so oversubscription does not slow it.</source>
        <translation>Dieser Verkehr läuft über keinen Spine; Überbuchung bremst ihn daher nicht.</translation>
    </message>
    <message>
        <source>Adapters that the group has in a domain</source>
        <translation>Adapter der Gruppe in einer Domäne</translation>
    </message>
    <message>
        <source>Ranks that exchange</source>
        <translation>Austauschende Ranks</translation>
    </message>
    <message>
        <source>Ranks in the same domain</source>
        <translation>Ranks in derselben Domäne</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a built-in model. Those are: %2.</source>
        <translation>„%1“ ist weder eine Datei noch ein mitgeliefertes Modell. Mitgeliefert sind: %2.</translation>
    </message>
    <message>
        <source>KV cache a token, at 16 bits</source>
        <translation>KV-Cache je Token, bei 16 Bit</translation>
    </message>
    <message>
        <source>The language model, without its image encoder.</source>
        <translation>Das Sprachmodell, ohne seinen Bild-Encoder.</translation>
    </message>
    <message>
        <source>Those that one token uses, embeddings included.</source>
        <translation>Die von einem Token genutzten, samt Embeddings.</translation>
    </message>
    <message>
        <source>Within the window; past it, only the layers that see all tokens grow.</source>
        <translation>Innerhalb des Fensters; darüber hinaus wachsen nur die Schichten, die alle Token sehen.</translation>
    </message>
    <message>
        <source>Latent rank</source>
        <translation>Latenter Rang</translation>
    </message>
    <message>
        <source>KV heads</source>
        <translation>KV-Köpfe</translation>
    </message>
    <message>
        <source>Head width</source>
        <translation>Kopfbreite</translation>
    </message>
    <message>
        <source>MLP width</source>
        <translation>MLP-Breite</translation>
    </message>
    <message>
        <source>Expert width</source>
        <translation>Expertenbreite</translation>
    </message>
    <message>
        <source>Weights stored as</source>
        <translation>Gewichte gespeichert als</translation>
    </message>
    <message>
        <source>the model’s config.json</source>
        <translation>die config.json des Modells</translation>
    </message>
    <message>
        <source>The most that one accelerator may draw. It lowers the matrix rate and the power together, and must be at least a quarter of the rated power.</source>
        <translation>Was ein Beschleuniger höchstens aufnehmen darf. Die Grenze senkt Matrixrate und Leistung zugleich und muss mindestens ein Viertel der Nennleistung betragen.</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>The longest that the whole run may take, failures and checkpoints included.</source>
        <translation>Wie lange der ganze Lauf höchstens dauern darf, samt Ausfällen und Checkpoints.</translation>
    </message>
    <message>
        <source>Pilot’s throughput</source>
        <translation>Pilot-Durchsatz</translation>
    </message>
    <message>
        <source>Tokens a second for each accelerator that you measured with these settings; for serving, output tokens at the requests at once that are set, or else at as many as fit. Speeds on that accelerator are scaled to agree.</source>
        <translation>Token pro Sekunde und Beschleuniger, die Sie mit diesen Einstellungen gemessen haben; bei Inferenz Ausgabe-Token bei der gesetzten Zahl gleichzeitiger Anfragen, sonst bei so vielen, wie passen. Das Tempo auf diesem Beschleuniger wird darauf skaliert.</translation>
    </message>
    <message>
        <source>tokens/s each</source>
        <translation>Token/s je Stück</translation>
    </message>
    <message>
        <source>no pilot</source>
        <translation>kein Pilotlauf</translation>
    </message>
    <message>
        <source>Pilot ran on</source>
        <translation>Pilot lief auf</translation>
    </message>
    <message>
        <source>The pilot corrects this accelerator only.</source>
        <translation>Der Pilotlauf korrigiert nur diesen Beschleuniger.</translation>
    </message>
    <message>
        <source>not said</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>Pilot’s accelerators</source>
        <translation>Pilot-Beschleuniger</translation>
    </message>
    <message>
        <source>How many the pilot ran on.</source>
        <translation>Auf wie vielen der Pilotlauf lief.</translation>
    </message>
    <message>
        <source>Refitted constants</source>
        <translation>Eigene Konstanten</translation>
    </message>
    <message>
        <source>From calibrating on a table of your own runs.</source>
        <translation>Aus der Kalibrierung an einer Tabelle Ihrer eigenen Läufe.</translation>
    </message>
    <message>
        <source>as shipped</source>
        <translation>wie mitgeliefert</translation>
    </message>
    <message>
        <source>Code is written for</source>
        <translation>Code geschrieben für</translation>
    </message>
    <message>
        <source>Running on another stack adds a cost for porting.</source>
        <translation>Auf einem anderen Stack kommen Kosten für die Portierung hinzu.</translation>
    </message>
    <message>
        <source>the cluster’s stack</source>
        <translation>Stack des Clusters</translation>
    </message>
    <message>
        <source>Also depends on</source>
        <translation>Braucht außerdem</translation>
    </message>
    <message>
        <source>A further part of the software, to be audited and ported.</source>
        <translation>Ein weiterer Teil der Software, der zu prüfen und zu portieren ist.</translation>
    </message>
    <message>
        <source>Own CUDA kernels</source>
        <translation>Eigene CUDA-Kernel</translation>
    </message>
    <message>
        <source>Triton kernels</source>
        <translation>Triton-Kernel</translation>
    </message>
    <message>
        <source>Porting effort</source>
        <translation>Portierungsaufwand</translation>
    </message>
    <message>
        <source>Counted only on a stack that the code is not written for.</source>
        <translation>Zählt nur auf einem Stack, für den der Code nicht geschrieben ist.</translation>
    </message>
    <message>
        <source>engineer-weeks</source>
        <translation>Personenwochen</translation>
    </message>
    <message>
        <source>from the audit</source>
        <translation>aus der Prüfung</translation>
    </message>
    <message>
        <source>Corrections to the audit</source>
        <translation>Korrekturen zur Prüfung</translation>
    </message>
    <message>
        <source>What you know better than the table, such as “sglang on Gaudi = port; fp8 on TPU v5 = native”.</source>
        <translation>Was Sie besser wissen als die Tabelle, etwa „sglang on Gaudi = port; fp8 on TPU v5 = native“.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>LoRA trains small adapters beside frozen weights; QLoRA also holds those weights in 4 bits.</source>
        <translation>LoRA trainiert kleine Adapter neben eingefrorenen Gewichten; QLoRA hält diese Gewichte zudem in 4 Bit.</translation>
    </message>
    <message>
        <source>Sequence length</source>
        <translation>Sequenzlänge</translation>
    </message>
    <message>
        <source>Tokens in one training sequence.</source>
        <translation>Token in einer Trainingssequenz.</translation>
    </message>
    <message>
        <source>the model’s, up to 8,192</source>
        <translation>wie Modell, bis 8.192</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Global batch</source>
        <translation>Globaler Batch</translation>
    </message>
    <message>
        <source>Sequences in one optimizer step. An automatic layout may move it by up to 10%.</source>
        <translation>Sequenzen je Optimiererschritt. Eine automatische Aufteilung darf ihn um bis zu 10 % ändern.</translation>
    </message>
    <message>
        <source>to suit the cluster</source>
        <translation>passend zum Cluster</translation>
    </message>
    <message>
        <source>sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Of the matrix multiplications. Weights and optimizer keep their size.</source>
        <translation>Die der Matrixmultiplikationen. Gewichte und Optimierer behalten ihre Größe.</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Tokens in one epoch, in billions. Unless it is set, 20 tokens for each trained parameter.</source>
        <translation>Token je Epoche, in Milliarden. Ohne Angabe 20 Token je trainiertem Parameter.</translation>
    </message>
    <message>
        <source>B tokens</source>
        <translation>Mrd. Token</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Passes over the data set.</source>
        <translation>Durchläufe über den Datensatz.</translation>
    </message>
    <message>
        <source>Kernels and memory use differ between frameworks.</source>
        <translation>Kernel und Speicherbedarf unterscheiden sich je nach Framework.</translation>
    </message>
    <message>
        <source>Megatron; MaxText on TPU</source>
        <translation>Megatron; MaxText auf TPU</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>LoRA-Rang</translation>
    </message>
    <message>
        <source>Of the adapters on attention and dense MLPs, for LoRA and QLoRA.</source>
        <translation>Der Adapter an Attention und dichten MLPs, für LoRA und QLoRA.</translation>
    </message>
    <message>
        <source>Fused attention</source>
        <translation>Fusionierte Attention</translation>
    </message>
    <message>
        <source>FlashAttention or the like, which never stores the scores.</source>
        <translation>FlashAttention oder Ähnliches, das die Scores nie speichert.</translation>
    </message>
    <message>
        <source>Sequence parallelism</source>
        <translation>Sequenzparallelität</translation>
    </message>
    <message>
        <source>Tensor ranks also split the norms and their activations.</source>
        <translation>Tensor-Ranks teilen auch die Normierungen und deren Aktivierungen.</translation>
    </message>
    <message>
        <source>Overlap tensor traffic</source>
        <translation>Tensorverkehr überlappen</translation>
    </message>
    <message>
        <source>Tensor-parallel collectives run beside the matrix multiplications.</source>
        <translation>Tensorparallele Kollektive laufen neben den Matrixmultiplikationen.</translation>
    </message>
    <message>
        <source>Overlap data traffic</source>
        <translation>Datenverkehr überlappen</translation>
    </message>
    <message>
        <source>Gradients and weights are exchanged beside the passes.</source>
        <translation>Gradienten und Gewichte werden während der Durchläufe ausgetauscht.</translation>
    </message>
    <message>
        <source>Expert capacity</source>
        <translation>Expertenkapazität</translation>
    </message>
    <message>
        <source>Each expert’s batch is padded to this multiple of an even share.</source>
        <translation>Der Batch jedes Experten wird auf dieses Vielfache eines gleichen Anteils aufgefüllt.</translation>
    </message>
    <message>
        <source>no padding</source>
        <translation>kein Auffüllen</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Stops of the job in 1,000 node-days. Llama 3’s training had 3.8.</source>
        <translation>Abbrüche des Jobs je 1.000 Knotentage. Beim Training von Llama 3 waren es 3,8.</translation>
    </message>
    <message>
        <source>in 1,000 node-days</source>
        <translation>je 1.000 Knotentage</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>From a failure until the job trains again.</source>
        <translation>Vom Ausfall, bis der Job wieder trainiert.</translation>
    </message>
    <message>
        <source>Checkpoint every</source>
        <translation>Checkpoint alle</translation>
    </message>
    <message>
        <source>Training time between checkpoints.</source>
        <translation>Trainingszeit zwischen zwei Checkpoints.</translation>
    </message>
    <message>
        <source>the best interval</source>
        <translation>bester Abstand</translation>
    </message>
    <message>
        <source>Data read for a token</source>
        <translation>Gelesene Daten je Token</translation>
    </message>
    <message>
        <source>Four bytes for tokenised text; thousands for images or audio.</source>
        <translation>Vier Byte bei tokenisiertem Text; Tausende bei Bild oder Ton.</translation>
    </message>
    <message>
        <source>B</source>
        <comment>bytes</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>Framework and power</source>
        <translation>Framework und Leistung</translation>
    </message>
    <message>
        <source>Failures and storage</source>
        <translation>Ausfälle und Storage</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Embeddings and the output head stay at 16 bits.</source>
        <translation>Embeddings und Ausgabekopf bleiben bei 16 Bit.</translation>
    </message>
    <message>
        <source>as the checkpoint</source>
        <translation>wie im Checkpoint</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV-Cache</translation>
    </message>
    <message>
        <source>The precision of cached keys and values.</source>
        <translation>Die Genauigkeit der zwischengespeicherten Keys und Values.</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>The mean length of a prompt.</source>
        <translation>Die mittlere Länge eines Prompts.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>The mean length of an answer.</source>
        <translation>Die mittlere Länge einer Antwort.</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Parallele Anfragen</translation>
    </message>
    <message>
        <source>In one replica. Their KV cache must fit.</source>
        <translation>In einem Replikat. Ihr KV-Cache muss passen.</translation>
    </message>
    <message>
        <source>as many as fit</source>
        <translation>so viele wie passen</translation>
    </message>
    <message>
        <source>Request rate</source>
        <translation>Anfragerate</translation>
    </message>
    <message>
        <source>The demand over all replicas, from which their number is worked out.</source>
        <translation>Der Bedarf über alle Replikate; daraus wird deren Zahl berechnet.</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>pro Sekunde</translation>
    </message>
    <message>
        <source>First token within</source>
        <translation>Erstes Token binnen</translation>
    </message>
    <message>
        <source>The batch is lowered until this is met.</source>
        <translation>Der Batch wird verkleinert, bis dies erreicht ist.</translation>
    </message>
    <message>
        <source>no target</source>
        <translation>kein Ziel</translation>
    </message>
    <message>
        <source>Next token within</source>
        <translation>Nächstes Token binnen</translation>
    </message>
    <message>
        <source>The mean time between tokens, the first left out. The batch is lowered until this is met.</source>
        <translation>Die mittlere Zeit zwischen Token, ohne das erste. Der Batch wird verkleinert, bis dies erreicht ist.</translation>
    </message>
    <message>
        <source>The serving software.</source>
        <translation>Die Inferenz-Software.</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Eintreffen</translation>
    </message>
    <message>
        <source>Requests come evenly, all at once into a running engine, or as one fixed batch.</source>
        <translation>Anfragen kommen gleichmäßig, alle zugleich in eine laufende Engine oder als ein fester Batch.</translation>
    </message>
    <message>
        <source>MIG slice</source>
        <translation>MIG-Slice</translation>
    </message>
    <message>
        <source>Cuts each accelerator into instances that each serve a small model.</source>
        <translation>Teilt jeden Beschleuniger in Instanzen, die je ein kleines Modell bedienen.</translation>
    </message>
    <message>
        <source>One slice (1g)</source>
        <translation>Ein Slice (1g)</translation>
    </message>
    <message>
        <source>Two slices (2g)</source>
        <translation>Zwei Slices (2g)</translation>
    </message>
    <message>
        <source>Three slices (3g)</source>
        <translation>Drei Slices (3g)</translation>
    </message>
    <message>
        <source>whole accelerators</source>
        <translation>ganze Beschleuniger</translation>
    </message>
    <message>
        <source>Memory fraction</source>
        <translation>Speicheranteil</translation>
    </message>
    <message>
        <source>The share of memory that the engine may use.</source>
        <translation>Der Anteil des Speichers, den die Engine nutzen darf.</translation>
    </message>
    <message>
        <source>Engine’s reserve</source>
        <translation>Reserve der Engine</translation>
    </message>
    <message>
        <source>Activations and buffers. Older engines take 5 to 8 GiB.</source>
        <translation>Aktivierungen und Puffer. Ältere Engines brauchen 5 bis 8 GiB.</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>as vLLM 0.19</source>
        <translation>wie vLLM 0.19</translation>
    </message>
    <message>
        <source>Engine, MIG and power</source>
        <translation>Engine, MIG und Leistung</translation>
    </message>
    <message>
        <source>the preset’s</source>
        <translation>wie Vorgabe</translation>
    </message>
    <message>
        <source>Illustrative preset</source>
        <translation>Beispielvorgabe</translation>
    </message>
    <message>
        <source>Orders of magnitude for whatever is not set below. Replace them with your own profile.</source>
        <translation>Größenordnungen für alles, was unten nicht gesetzt ist. Ersetzen Sie sie durch Ihr eigenes Profil.</translation>
    </message>
    <message>
        <source>Of the arithmetic.</source>
        <translation>Die der Rechenoperationen.</translation>
    </message>
    <message>
        <source>Arithmetic a step</source>
        <translation>Rechenarbeit je Schritt</translation>
    </message>
    <message>
        <source>Over all accelerators.</source>
        <translation>Über alle Beschleuniger.</translation>
    </message>
    <message>
        <source>TFLOP</source>
        <translation>TFLOP</translation>
    </message>
    <message>
        <source>Memory traffic a step</source>
        <translation>Speicherverkehr je Schritt</translation>
    </message>
    <message>
        <source>Read and written, over all accelerators.</source>
        <translation>Gelesen und geschrieben, über alle Beschleuniger.</translation>
    </message>
    <message>
        <source>Working set</source>
        <translation>Arbeitsdaten</translation>
    </message>
    <message>
        <source>Memory that is divided among the accelerators.</source>
        <translation>Speicher, der auf die Beschleuniger verteilt wird.</translation>
    </message>
    <message>
        <source>Memory that every accelerator holds a copy of.</source>
        <translation>Speicher, von dem jeder Beschleuniger eine Kopie hält.</translation>
    </message>
    <message>
        <source>Sent by each a step</source>
        <translation>Von jedem je Schritt gesendet</translation>
    </message>
    <message>
        <source>To its neighbours, or around a ring.</source>
        <translation>An seine Nachbarn oder im Ring.</translation>
    </message>
    <message>
        <source>Read a step</source>
        <translation>Je Schritt gelesen</translation>
    </message>
    <message>
        <source>From storage, by the whole job.</source>
        <translation>Vom Storage, durch den ganzen Job.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>In one run.</source>
        <translation>In einem Lauf.</translation>
    </message>
    <message>
        <source>Share of peak</source>
        <translation>Anteil der Spitze</translation>
    </message>
    <message>
        <source>What its arithmetic reaches when memory keeps up.</source>
        <translation>Was die Rechenwerke erreichen, wenn der Speicher mithält.</translation>
    </message>
    <message>
        <source>Dense matrix algebra</source>
        <translation>Dichte Matrixalgebra</translation>
    </message>
    <message>
        <source>Only this uses FP64 matrix units; other work runs at the vector rate.</source>
        <translation>Nur diese nutzt FP64-Matrixeinheiten; alles andere läuft mit der Vektorrate.</translation>
    </message>
    <message>
        <source>Full training</source>
        <translation>Volles Training</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Selective</source>
        <translation>Selektiv</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>In waves</source>
        <translation>In Wellen</translation>
    </message>
    <message>
        <source>Static batch</source>
        <translation>Fester Batch</translation>
    </message>
    <message>
        <source>Your own measurements</source>
        <translation>Ihre eigenen Messungen</translation>
    </message>
    <message>
        <source>Software stack and porting</source>
        <translation>Software-Stack und Portierung</translation>
    </message>
    <message>
        <source>What the pilot measured</source>
        <translation>Was der Pilotlauf gemessen hat</translation>
    </message>
    <message>
        <source>Tensor (tp)</source>
        <translation>Tensor (tp)</translation>
    </message>
    <message>
        <source>Accelerators that split each matrix.</source>
        <translation>Beschleuniger, die sich jede Matrix teilen.</translation>
    </message>
    <message>
        <source>Pipeline (pp)</source>
        <translation>Pipeline (pp)</translation>
    </message>
    <message>
        <source>Stages that split the layers.</source>
        <translation>Stufen, die sich die Schichten teilen.</translation>
    </message>
    <message>
        <source>Expert (ep)</source>
        <translation>Experten (ep)</translation>
    </message>
    <message>
        <source>Accelerators that share out the experts.</source>
        <translation>Beschleuniger, auf die die Experten verteilt werden.</translation>
    </message>
    <message>
        <source>Context (cp)</source>
        <translation>Kontext (cp)</translation>
    </message>
    <message>
        <source>Accelerators that split each sequence.</source>
        <translation>Beschleuniger, die sich jede Sequenz teilen.</translation>
    </message>
    <message>
        <source>Virtual stages</source>
        <translation>Virtuelle Stufen</translation>
    </message>
    <message>
        <source>Interleaving shrinks the pipeline’s bubble, for more traffic.</source>
        <translation>Verschränken verkleinert den Leerlauf der Pipeline, kostet aber mehr Verkehr.</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>Mikro-Batch</translation>
    </message>
    <message>
        <source>Sequences in one pass of a data-parallel rank.</source>
        <translation>Sequenzen in einem Durchlauf eines datenparallelen Ranks.</translation>
    </message>
    <message>
        <source>ZeRO stage</source>
        <translation>ZeRO-Stufe</translation>
    </message>
    <message>
        <source>1 shards the optimizer, 2 also the gradients, 3 also the weights.</source>
        <translation>1 verteilt den Optimierer, 2 auch die Gradienten, 3 auch die Gewichte.</translation>
    </message>
    <message>
        <source>Shard group</source>
        <translation>Shard-Gruppe</translation>
    </message>
    <message>
        <source>Ranks that ZeRO shards over; further ranks hold copies.</source>
        <translation>Ranks, über die ZeRO verteilt; weitere Ranks halten Kopien.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Recompute</source>
        <translation>Neuberechnung</translation>
    </message>
    <message>
        <source>Trades time for the memory of activations.</source>
        <translation>Spart Speicher für Aktivierungen und kostet dafür Zeit.</translation>
    </message>
    <message>
        <source>Data-parallel attention</source>
        <translation>Datenparallele Attention</translation>
    </message>
    <message>
        <source>Each tensor rank attends to its own requests; only the experts are split.</source>
        <translation>Jeder Tensor-Rank bedient eigene Anfragen; nur die Experten werden verteilt.</translation>
    </message>
    <message>
        <source>Predicted for the pilot</source>
        <translation>Für den Pilotlauf vorhergesagt</translation>
    </message>
    <message>
        <source>Measured in the pilot</source>
        <translation>Im Pilotlauf gemessen</translation>
    </message>
    <message>
        <source>Correction from the pilot</source>
        <translation>Korrektur aus dem Pilotlauf</translation>
    </message>
    <message>
        <source>As predicted</source>
        <translation>Wie vorhergesagt</translation>
    </message>
    <message>
        <source>The catalog, ranked</source>
        <translation>Rangliste des Katalogs</translation>
    </message>
    <message>
        <source>Steps a second, each</source>
        <translation>Schritte/s je Stück</translation>
    </message>
    <message>
        <source>Speed, each</source>
        <translation>Tempo je Stück</translation>
    </message>
    <message>
        <source>Range, ±</source>
        <translation>Spanne, ±</translation>
    </message>
    <message>
        <source>Cost, 1,000 steps</source>
        <translation>Kosten, 1.000 Schritte</translation>
    </message>
    <message>
        <source>Cost, 1 M tokens</source>
        <translation>Kosten, 1 Mio. Token</translation>
    </message>
    <message>
        <source>Energy, 1,000 steps</source>
        <translation>Energie, 1.000 Schritte</translation>
    </message>
    <message>
        <source>Energy, 1 M tokens</source>
        <translation>Energie, 1 Mio. Token</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>%1 (announced)</source>
        <translation>%1 (angekündigt)</translation>
    </message>
    <message>
        <source>A built-in model’s id, or the path of a config.json.</source>
        <translation>Die ID eines mitgelieferten Modells oder der Pfad einer config.json.</translation>
    </message>
    <message>
        <source>Its catalog id, such as h100-sxm.</source>
        <translation>Seine Katalog-ID, etwa h100-sxm.</translation>
    </message>
    <message>
        <source>How many the job runs on.</source>
        <translation>Auf wie vielen der Job läuft.</translation>
    </message>
    <message>
        <source>what the layout needs, or one node</source>
        <translation>was die Aufteilung braucht, oder ein Knoten</translation>
    </message>
    <message>
        <source>8; 4 in larger domains</source>
        <translation>8; 4 in größeren Domänen</translation>
    </message>
    <message>
        <source>Accelerators that reach one another without an adapter.</source>
        <translation>Beschleuniger, die einander ohne Adapter erreichen.</translation>
    </message>
    <message>
        <source>the catalog’s</source>
        <translation>laut Katalog</translation>
    </message>
    <message>
        <source>Adapter rate</source>
        <translation>Adapterrate</translation>
    </message>
    <message>
        <source>Scale-out rate for each accelerator.</source>
        <translation>Scale-out-Rate je Beschleuniger.</translation>
    </message>
    <message>
        <source>400; 50 on TPU</source>
        <translation>400; 50 auf TPU</translation>
    </message>
    <message>
        <source>model: name a model, or give its layers, hidden, heads and vocab.</source>
        <translation>model: Nennen Sie ein Modell, oder geben Sie layers, hidden, heads und vocab an.</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>%1: a dimension cannot be given beside model, which has its own.</source>
        <translation>%1: Neben model kann keine Dimension angegeben werden, da es eigene hat.</translation>
    </message>
    <message>
        <source>accelerator: name one by its id, such as h100-sxm. “catalog accelerator” lists them.</source>
        <translation>accelerator: Nennen Sie einen mit seiner ID, etwa h100-sxm. „catalog accelerator“ listet sie auf.</translation>
    </message>
    <message>
        <source>accelerators: %1 do not fill whole nodes of %2 (per_node).</source>
        <translation>accelerators: %1 füllen keine ganzen Knoten zu je %2 (per_node).</translation>
    </message>
    <message>
        <source>“%1” must have measurements of either training (measured_tokens_per_s_per_accelerator) or serving (measured_output_tokens_per_s, measured_ttft_ms, measured_tpot_ms).</source>
        <translation>„%1“ muss Messungen entweder für Training (measured_tokens_per_s_per_accelerator) oder für Inferenz (measured_output_tokens_per_s, measured_ttft_ms, measured_tpot_ms) enthalten.</translation>
    </message>
    <message>
        <source>Throughput of an accelerator</source>
        <translation>Durchsatz je Beschleuniger</translation>
    </message>
    <message>
        <source>Peak memory, GiB</source>
        <translation>Speicherspitze, GiB</translation>
    </message>
    <message>
        <source>Output of a replica</source>
        <translation>Ausgabe eines Replikats</translation>
    </message>
    <message>
        <source>First token, ms</source>
        <translation>Erstes Token, ms</translation>
    </message>
    <message>
        <source>Next token, ms</source>
        <translation>Nächstes Token, ms</translation>
    </message>
    <message>
        <source>Weights, GiB</source>
        <translation>Gewichte, GiB</translation>
    </message>
    <message>
        <source>KV tokens</source>
        <translation>KV-Token</translation>
    </message>
    <message>
        <source>No run behind the fit used “%1”, so the generic constants and a wider range apply.</source>
        <translation>Kein zugrunde liegender Lauf nutzte „%1“; es gelten daher die allgemeinen Konstanten und eine größere Spanne.</translation>
    </message>
    <message>
        <source>“%1” has a heading but no runs.</source>
        <translation>„%1“ hat eine Kopfzeile, aber keine Läufe.</translation>
    </message>
    <message>
        <source>“%1” has more than %2 runs. Split it into several files.</source>
        <translation>„%1“ hat mehr als %2 Läufe. Teilen Sie die Datei auf.</translation>
    </message>
    <message>
        <source>The column “%1” is not an input, and was left out.</source>
        <translation>Die Spalte „%1“ ist keine Eingabe und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>“%1”, %2: %3</source>
        <translation>„%1“, %2: %3</translation>
    </message>
    <message>
        <source>Pipeline stages (pp)</source>
        <translation>Pipeline-Stufen (pp)</translation>
    </message>
    <message>
        <source>Share of the layers on the fullest stage</source>
        <translation>Anteil der Schichten auf der vollsten Stufe</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>start-up logs of vLLM 0.19</source>
        <translation>Startprotokolle von vLLM 0.19</translation>
    </message>
    <message>
        <source>Sequences sampled at once</source>
        <translation>Gleichzeitig gesampelte Sequenzen</translation>
    </message>
    <message>
        <source>vLLM’s default for this much memory</source>
        <translation>Vorgabe von vLLM bei so viel Speicher</translation>
    </message>
    <message>
        <source>Bytes a logit</source>
        <translation>Byte je Logit</translation>
    </message>
    <message>
        <source>Library buffers</source>
        <translation>Puffer der Bibliotheken</translation>
    </message>
    <message>
        <source>%1 has no MIG slice of the size %2.</source>
        <translation>%1 hat keinen MIG-Slice der Größe %2.</translation>
    </message>
    <message>
        <source>Rate in %1</source>
        <translation>Rate in %1</translation>
    </message>
    <message>
        <source>NVIDIA MIG user guide</source>
        <translation>NVIDIA MIG User Guide</translation>
    </message>
    <message>
        <source>A slice’s share of memory</source>
        <translation>Speicheranteil eines Slice</translation>
    </message>
    <message>
        <source>Memory of a slice</source>
        <translation>Speicher eines Slice</translation>
    </message>
    <message>
        <source>Bandwidth of a slice</source>
        <translation>Bandbreite eines Slice</translation>
    </message>
    <message>
        <source>A slice’s share of compute</source>
        <translation>Rechenanteil eines Slice</translation>
    </message>
    <message>
        <source>Tokens in a prompt</source>
        <translation>Tokens in einem Prompt</translation>
    </message>
    <message>
        <source>Tokens in an answer</source>
        <translation>Tokens in einer Antwort</translation>
    </message>
    <message>
        <source>Bytes a weight</source>
        <translation>Bytes je Gewicht</translation>
    </message>
    <message>
        <source>Bytes an expert’s weight</source>
        <translation>Bytes je Gewicht eines Experten</translation>
    </message>
    <message>
        <source>Bytes a cached number</source>
        <translation>Bytes je Zahl im Cache</translation>
    </message>
    <message>
        <source>Tensor ranks (tp)</source>
        <translation>Tensor-Ranks (tp)</translation>
    </message>
    <message>
        <source>Latent ranks together</source>
        <translation>Latente Ränge zusammen</translation>
    </message>
    <message>
        <source>Dense layers on a rank</source>
        <translation>Dichte Schichten auf einem Rank</translation>
    </message>
    <message>
        <source>Numbers cached on a rank</source>
        <translation>Zahlen im Cache eines Ranks</translation>
    </message>
    <message>
        <source>Padding of quantised experts</source>
        <translation>Auffüllung quantisierter Experten</translation>
    </message>
    <message>
        <source>start-up logs of gpt-oss and DeepSeek-R1</source>
        <translation>Startprotokolle von gpt-oss und DeepSeek-R1</translation>
    </message>
    <message>
        <source>Experts on a rank</source>
        <translation>Experten auf einem Rank</translation>
    </message>
    <message>
        <source>Image encoder</source>
        <translation>Bild-Encoder</translation>
    </message>
    <message>
        <source>Embeddings on a rank, at 16 bits</source>
        <translation>Embeddings auf einem Rank, bei 16 Bit</translation>
    </message>
    <message>
        <source>Taken by the driver</source>
        <translation>Vom Treiber belegt</translation>
    </message>
    <message>
        <source>an H100 shows a process 79.19 of 79.65 GiB</source>
        <translation>eine H100 zeigt einem Prozess 79,19 von 79,65 GiB</translation>
    </message>
    <message>
        <source>Engine’s budget</source>
        <translation>Budget der Engine</translation>
    </message>
    <message>
        <source>Outside the engine’s budget</source>
        <translation>Außerhalb des Engine-Budgets</translation>
    </message>
    <message>
        <source>Room for the KV cache</source>
        <translation>Platz für den KV-Cache</translation>
    </message>
    <message>
        <source>KV cache of a request</source>
        <translation>KV-Cache einer Anfrage</translation>
    </message>
    <message>
        <source>KV cache of a token</source>
        <translation>KV-Cache eines Tokens</translation>
    </message>
    <message>
        <source>Tokens that the KV cache holds</source>
        <translation>Token, die der KV-Cache fasst</translation>
    </message>
    <message>
        <source>Most sequences that an engine batches</source>
        <translation>Höchstzahl der Sequenzen im Batch einer Engine</translation>
    </message>
    <message>
        <source>TensorRT-LLM’s default</source>
        <translation>Vorgabe von TensorRT-LLM</translation>
    </message>
    <message>
        <source>Largest batch</source>
        <translation>Größter Batch</translation>
    </message>
    <message numerus="yes">
        <source>at most %n request(s) at once</source>
        <translation>
            <numerusform>höchstens %n Anfrage zugleich</numerusform>
            <numerusform>höchstens %n Anfragen zugleich</numerusform>
        </translation>
    </message>
    <message>
        <source>an FP8 KV cache</source>
        <translation>ein KV-Cache in FP8</translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation>Gewichte in %1</translation>
    </message>
    <message>
        <source>an automatic layout</source>
        <translation>eine automatische Aufteilung</translation>
    </message>
    <message>
        <source>It misses a latency target: at a batch of %1, the first token takes %2 and each next one %3.</source>
        <translation>Ein Latenzziel wird verfehlt: Bei einem Batch von %1 dauert das erste Token %2 und jedes weitere %3.</translation>
    </message>
    <message>
        <source>A request has %1 tokens, but the model’s config allows %2.</source>
        <translation>Eine Anfrage hat %1 Token, die Konfiguration des Modells erlaubt aber %2.</translation>
    </message>
    <message>
        <source>a pipeline</source>
        <translation>eine Pipeline</translation>
    </message>
    <message>
        <source>so many tensor ranks</source>
        <translation>so viele Tensor-Ranks</translation>
    </message>
    <message>
        <source>a power cap</source>
        <translation>eine Leistungsgrenze</translation>
    </message>
    <message>
        <source>Requests a second that a replica takes</source>
        <translation>Anfragen pro Sekunde je Replikat</translation>
    </message>
    <message>
        <source>the highest rate that meets the targets, with queueing</source>
        <translation>die höchste Rate, die samt Wartezeit die Ziele einhält</translation>
    </message>
    <message>
        <source>Replicas for the stated rate</source>
        <translation>Replikate für die angegebene Rate</translation>
    </message>
    <message>
        <source>Its request rate needs %1 replicas, and there is room for %2.</source>
        <translation>Die Anfragerate erfordert %1 Replikate, Platz ist für %2.</translation>
    </message>
    <message>
        <source>KV cache, at the least</source>
        <translation>KV-Cache, mindestens</translation>
    </message>
    <message>
        <source>No number of requests is set. The engine fills what is left with more.</source>
        <translation>Es ist keine Zahl von Anfragen gesetzt. Die Engine füllt den Rest mit weiteren.</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>Längster Kontext</translation>
    </message>
    <message>
        <source>the longest single request that the cache holds and the model allows</source>
        <translation>die längste Einzelanfrage, die der Cache fasst und das Modell erlaubt</translation>
    </message>
    <message>
        <source>KV cache of a replica, without copies</source>
        <translation>KV-Cache eines Replikats, ohne Kopien</translation>
    </message>
    <message>
        <source>Time to first token, in ms</source>
        <translation>Zeit bis zum ersten Token, in ms</translation>
    </message>
    <message>
        <source>Time between tokens, in ms</source>
        <translation>Zeit zwischen Token, in ms</translation>
    </message>
    <message>
        <source>Weights on an accelerator, in GiB</source>
        <translation>Gewichte je Beschleuniger, in GiB</translation>
    </message>
    <message>
        <source>Only %1 is left for the KV cache. An engine that reserves more than vLLM 0.19 may not start.</source>
        <translation>Für den KV-Cache bleiben nur %1. Eine Engine, die mehr reserviert als vLLM 0.19, startet womöglich nicht.</translation>
    </message>
    <message>
        <source>attention_dp needs a model with experts.</source>
        <translation>attention_dp braucht ein Modell mit Experten.</translation>
    </message>
    <message>
        <source>ep %1 does not divide tp %2.</source>
        <translation>ep %1 teilt tp %2 nicht.</translation>
    </message>
    <message>
        <source>tp × pp is %1, more than the %2 accelerators.</source>
        <translation>tp × pp ist %1, mehr als die %2 Beschleuniger.</translation>
    </message>
    <message>
        <source>A MIG slice works alone, so tp and pp must be 1.</source>
        <translation>Ein MIG-Slice arbeitet allein, daher müssen tp und pp 1 sein.</translation>
    </message>
    <message>
        <source>No layout of the %1 accelerators has the pinned values.</source>
        <translation>Keine Aufteilung der %1 Beschleuniger hat die festgelegten Werte.</translation>
    </message>
    <message numerus="yes">
        <source>%n replica(s) of %1</source>
        <translation>
            <numerusform>%n Replikat mit %1</numerusform>
            <numerusform>%n Replikate mit %1</numerusform>
        </translation>
    </message>
    <message>
        <source>data-parallel attention</source>
        <translation>datenparallele Attention</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Rate of reading weights</source>
        <translation>Leserate der Gewichte</translation>
    </message>
    <message>
        <source>KV cache of a request, halfway through</source>
        <translation>KV-Cache einer Anfrage, nach der Hälfte</translation>
    </message>
    <message>
        <source>16-bit matrix rate</source>
        <translation>16-Bit-Matrixrate</translation>
    </message>
    <message>
        <source>Matrix rate at the weights’ precision</source>
        <translation>Matrixrate bei der Genauigkeit der Gewichte</translation>
    </message>
    <message>
        <source>Matrix rate with unpacking</source>
        <translation>Matrixrate mit Entpacken</translation>
    </message>
    <message>
        <source>Hidden states</source>
        <translation>Verborgene Zustände</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Übertragen</translation>
    </message>
    <message>
        <source>Between stages</source>
        <translation>Zwischen Stufen</translation>
    </message>
    <message>
        <source>Tokens in the pass</source>
        <translation>Token im Durchlauf</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Output head</source>
        <translation>Ausgabekopf</translation>
    </message>
    <message>
        <source>Dense matrices</source>
        <translation>Dichte Matrizen</translation>
    </message>
    <message>
        <source>Share of the experts in use</source>
        <translation>Anteil genutzter Experten</translation>
    </message>
    <message>
        <source>Their weights on a rank</source>
        <translation>Deren Gewichte auf einem Rank</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>For answers</source>
        <translation>Für Antworten</translation>
    </message>
    <message>
        <source>For prompts</source>
        <translation>Für Prompts</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Element-wise work</source>
        <translation>Elementweise Arbeit</translation>
    </message>
    <message>
        <source>Launches and scheduling</source>
        <translation>Starts und Scheduling</translation>
    </message>
    <message>
        <source>As the pilot corrects it</source>
        <translation>Nach Korrektur durch den Pilotlauf</translation>
    </message>
    <message>
        <source>A step that only decodes</source>
        <translation>Ein Schritt, der nur decodiert</translation>
    </message>
    <message>
        <source>Prompt tokens in a chunk</source>
        <translation>Prompt-Token je Abschnitt</translation>
    </message>
    <message>
        <source>Share of steps that carry a chunk</source>
        <translation>Anteil der Schritte mit Prompt-Abschnitt</translation>
    </message>
    <message>
        <source>In a step that only decodes</source>
        <translation>In einem Schritt, der nur decodiert</translation>
    </message>
    <message>
        <source>In a step with a chunk</source>
        <translation>In einem Schritt mit Prompt-Abschnitt</translation>
    </message>
    <message>
        <source>The step that reads the prompt</source>
        <translation>Der Schritt, der den Prompt liest</translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation>Decodieren</translation>
    </message>
    <message>
        <source>With a prompt</source>
        <translation>Mit Prompt</translation>
    </message>
    <message>
        <source>A step with a chunk</source>
        <translation>Ein Schritt mit Prompt-Abschnitt</translation>
    </message>
    <message>
        <source>What a prompt adds</source>
        <translation>Mehraufwand eines Prompts</translation>
    </message>
    <message>
        <source>Prompts ahead</source>
        <translation>Wartende Prompts</translation>
    </message>
    <message>
        <source>A request in the batch</source>
        <translation>Eine Anfrage im Batch</translation>
    </message>
    <message>
        <source>Waiting for room</source>
        <translation>Warten auf Platz</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>Zeit bis zum ersten Token</translation>
    </message>
    <message>
        <source>Layers with a window</source>
        <translation>Schichten mit Fenster</translation>
    </message>
    <message>
        <source>Layers that see all tokens</source>
        <translation>Schichten, die alle Token sehen</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Query rank</source>
        <translation>Query-Rang</translation>
    </message>
    <message>
        <source>Head width without position</source>
        <translation>Kopfbreite ohne Position</translation>
    </message>
    <message>
        <source>Head width with position</source>
        <translation>Kopfbreite mit Position</translation>
    </message>
    <message>
        <source>Value width</source>
        <translation>Value-Breite</translation>
    </message>
    <message>
        <source>Key and value weights</source>
        <translation>Key- und Value-Gewichte</translation>
    </message>
    <message>
        <source>Query and output weights</source>
        <translation>Query- und Ausgabegewichte</translation>
    </message>
    <message>
        <source>Attention weights</source>
        <translation>Attention-Gewichte</translation>
    </message>
    <message>
        <source>Width of all query heads</source>
        <translation>Breite aller Query-Köpfe</translation>
    </message>
    <message>
        <source>Width of all KV heads</source>
        <translation>Breite aller KV-Köpfe</translation>
    </message>
    <message>
        <source>Matrices in an MLP</source>
        <translation>Matrizen je MLP</translation>
    </message>
    <message>
        <source>Layers with experts</source>
        <translation>Schichten mit Experten</translation>
    </message>
    <message>
        <source>Experts in a layer</source>
        <translation>Experten je Schicht</translation>
    </message>
    <message>
        <source>Experts a token</source>
        <translation>Experten je Token</translation>
    </message>
    <message>
        <source>Width of shared experts</source>
        <translation>Breite gemeinsamer Experten</translation>
    </message>
    <message>
        <source>Weights of one expert</source>
        <translation>Gewichte eines Experten</translation>
    </message>
    <message>
        <source>Router weights</source>
        <translation>Router-Gewichte</translation>
    </message>
    <message>
        <source>Weights of all experts</source>
        <translation>Gewichte aller Experten</translation>
    </message>
    <message>
        <source>Weights of a token’s experts</source>
        <translation>Gewichte der Experten eines Tokens</translation>
    </message>
    <message>
        <source>MLP weights</source>
        <translation>MLP-Gewichte</translation>
    </message>
    <message>
        <source>Width of a token’s MLP tensors</source>
        <translation>Breite der MLP-Tensoren eines Tokens</translation>
    </message>
    <message>
        <source>Hidden width</source>
        <translation>Modellbreite</translation>
    </message>
    <message>
        <source>Attention heads</source>
        <translation>Attention-Köpfe</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Vokabular</translation>
    </message>
    <message>
        <source>Norms, biases and positions</source>
        <translation>Normierungen, Bias-Werte und Positionen</translation>
    </message>
    <message>
        <source>Embedding weights</source>
        <translation>Embedding-Gewichte</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Active parameters</source>
        <translation>Aktive Parameter</translation>
    </message>
    <message>
        <source>Attention work for a token, forward</source>
        <translation>Attention-Arbeit je Token, vorwärts</translation>
    </message>
    <message>
        <source>Native</source>
        <translation>Nativ</translation>
    </message>
    <message>
        <source>Through a port</source>
        <translation>Über Portierung</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>Nur Gewichte</translation>
    </message>
    <message>
        <source>Expanded on loading</source>
        <translation>Beim Laden entpackt</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>Nicht unterstützt</translation>
    </message>
    <message>
        <source>The correction “%1” must name a precision or software and read like “sglang on Gaudi = port”. It ends in native, port, weight-only, expanded, unsupported or unknown.</source>
        <translation>Die Korrektur „%1“ muss eine Genauigkeit oder Software nennen und lauten wie „sglang on Gaudi = port“. Sie endet auf native, port, weight-only, expanded, unsupported oder unknown.</translation>
    </message>
    <message>
        <source>its layout</source>
        <translation>seine Aufteilung</translation>
    </message>
    <message>
        <source>MLP matrices</source>
        <translation>MLP-Matrizen</translation>
    </message>
    <message>
        <source>Trained parameters</source>
        <translation>Trainierte Parameter</translation>
    </message>
    <message>
        <source>Model work for a token</source>
        <translation>Modellarbeit für ein Token</translation>
    </message>
    <message>
        <source>Micro-batches a step</source>
        <translation>Mikro-Batches je Schritt</translation>
    </message>
    <message>
        <source>Context ranks (cp)</source>
        <translation>Kontext-Ranks (cp)</translation>
    </message>
    <message>
        <source>Tokens in a micro-batch</source>
        <translation>Token je Mikro-Batch</translation>
    </message>
    <message>
        <source>Layers on the fullest stage</source>
        <translation>Schichten auf der vollsten Stufe</translation>
    </message>
    <message>
        <source>Dense weights on an accelerator</source>
        <translation>Dichte Gewichte je Beschleuniger</translation>
    </message>
    <message>
        <source>Ranks that ZeRO shards over</source>
        <translation>Ranks, über die ZeRO verteilt</translation>
    </message>
    <message>
        <source>Ranks that share the experts</source>
        <translation>Ranks, die sich die Experten teilen</translation>
    </message>
    <message>
        <source>Ranks that ZeRO shards experts over</source>
        <translation>Ranks, über die ZeRO Experten verteilt</translation>
    </message>
    <message>
        <source>Expert weights on an accelerator</source>
        <translation>Expertengewichte je Beschleuniger</translation>
    </message>
    <message>
        <source>Weights on an accelerator</source>
        <translation>Gewichte je Beschleuniger</translation>
    </message>
    <message>
        <source>Weights in an accelerator’s ZeRO shard</source>
        <translation>Gewichte im ZeRO-Shard eines Beschleunigers</translation>
    </message>
    <message>
        <source>Share of weights trained</source>
        <translation>Anteil trainierter Gewichte</translation>
    </message>
    <message>
        <source>Bits of an NF4 weight, with its scales</source>
        <translation>Bits eines NF4-Gewichts, samt Skalen</translation>
    </message>
    <message>
        <source>QLoRA (Dettmers and others, 2023)</source>
        <translation>QLoRA (Dettmers u. a., 2023)</translation>
    </message>
    <message>
        <source>Bytes a frozen weight, embeddings at 16 bits</source>
        <translation>Byte je eingefrorenem Gewicht, Embeddings mit 16 Bit</translation>
    </message>
    <message>
        <source>full recompute</source>
        <translation>volle Neuberechnung</translation>
    </message>
    <message>
        <source>fine-tuning by %1</source>
        <translation>Feintuning mit %1</translation>
    </message>
    <message>
        <source>models with experts</source>
        <translation>Modelle mit Experten</translation>
    </message>
    <message>
        <source>windowed attention</source>
        <translation>Attention mit Fenster</translation>
    </message>
    <message>
        <source>It fits with only %1 to spare, which is less than the error of the estimate.</source>
        <translation>Es passt mit nur %1 Reserve, weniger als der Fehler der Schätzung.</translation>
    </message>
    <message>
        <source>The pipeline’s bubble is the largest part of the step. A larger global batch, fewer stages or more virtual stages shrink it.</source>
        <translation>Der Leerlauf der Pipeline ist der größte Teil des Schritts. Ein größerer globaler Batch, weniger Stufen oder mehr virtuelle Stufen verkleinern ihn.</translation>
    </message>
    <message>
        <source>The predicted utilisation of %1 is above that of any published run on such hardware in the tables (%2). Plan on less until a pilot confirms it.</source>
        <translation>Die vorhergesagte Ausnutzung von %1 liegt über der jedes veröffentlichten Laufs auf solcher Hardware in den Tabellen (%2). Planen Sie mit weniger, bis ein Pilotlauf sie bestätigt.</translation>
    </message>
    <message>
        <source>The memory estimate has been checked against no TPU run, and XLA lays out memory in its own way. Confirm the fit by compiling the job.</source>
        <translation>Die Speicherschätzung wurde an keinem TPU-Lauf geprüft, und XLA belegt den Speicher auf eigene Weise. Kompilieren Sie den Job, um sicherzugehen, dass er passt.</translation>
    </message>
    <message>
        <source>The global batch is %1 instead of %2, so that it divides among %3 data-parallel ranks.</source>
        <translation>Der globale Batch ist %1 statt %2, damit er sich auf %3 datenparallele Ranks verteilen lässt.</translation>
    </message>
    <message>
        <source>Failures and checkpoints leave under 1% of the time for progress, so the time to train is unknown. Check the failure rate, the restart time and the checkpoint interval.</source>
        <translation>Ausfälle und Checkpoints lassen weniger als 1 % der Zeit für Fortschritt; die Trainingsdauer ist daher unbekannt. Prüfen Sie Ausfallrate, Neustartzeit und Checkpoint-Abstand.</translation>
    </message>
    <message>
        <source>Model FLOPs utilisation</source>
        <translation>FLOP-Ausnutzung (MFU)</translation>
    </message>
    <message>
        <source>Against the dense %1 peak, with causal attention and nothing recomputed.</source>
        <translation>Bezogen auf die dichte %1-Spitze, mit kausaler Attention und ohne Neuberechnung.</translation>
    </message>
    <message>
        <source>Lost to checkpoints and failures</source>
        <translation>Verlust durch Checkpoints und Ausfälle</translation>
    </message>
    <message>
        <source>Peak memory allocated, in GiB</source>
        <translation>Belegte Speicherspitze, in GiB</translation>
    </message>
    <message>
        <source>mixed-precision Adam</source>
        <translation>Adam mit gemischter Genauigkeit</translation>
    </message>
    <message>
        <source>Adam’s moments, and the master copy beyond 16 bits</source>
        <translation>Adams Momente und die Masterkopie jenseits von 16 Bit</translation>
    </message>
    <message>
        <source>Master copy and Adam’s two moments</source>
        <translation>Masterkopie und Adams zwei Momente</translation>
    </message>
    <message>
        <source>A 16-bit gradient, as in Megatron’s FP8 recipes</source>
        <translation>Ein 16-Bit-Gradient, wie in Megatrons FP8-Rezepten</translation>
    </message>
    <message>
        <source>A 32-bit gradient</source>
        <translation>Ein 32-Bit-Gradient</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Two gathered layers at 16 bits.</source>
        <translation>Zwei eingesammelte Schichten mit 16 Bit.</translation>
    </message>
    <message>
        <source>One layer’s 16-bit gradients, before they are accumulated.</source>
        <translation>Die 16-Bit-Gradienten einer Schicht vor dem Aufsummieren.</translation>
    </message>
    <message>
        <source>Activations of a layer</source>
        <translation>Aktivierungen einer Schicht</translation>
    </message>
    <message>
        <source>Attention scores of a layer</source>
        <translation>Attention-Scores einer Schicht</translation>
    </message>
    <message>
        <source>Input of a layer</source>
        <translation>Eingabe einer Schicht</translation>
    </message>
    <message>
        <source>Micro-batches that the first stage holds</source>
        <translation>Mikro-Batches, die die erste Stufe hält</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>a fused loss</source>
        <translation>eine fusionierte Verlustfunktion</translation>
    </message>
    <message>
        <source>an unfused 32-bit loss</source>
        <translation>eine nicht fusionierte 32-Bit-Verlustfunktion</translation>
    </message>
    <message>
        <source>Logits</source>
        <translation>Logits</translation>
    </message>
    <message>
        <source>Peak memory allocated</source>
        <translation>Belegte Speicherspitze</translation>
    </message>
    <message>
        <source>Lost to fragmentation</source>
        <translation>Verlust durch Fragmentierung</translation>
    </message>
    <message>
        <source>reserved against allocated memory in SimuMax’s B200 runs</source>
        <translation>reservierter zu belegtem Speicher in den B200-Läufen von SimuMax</translation>
    </message>
    <message>
        <source>Driver and collective buffers</source>
        <translation>Treiber und Kollektiv-Puffer</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Not set, so chosen to suit the cluster’s size.</source>
        <translation>Nicht gesetzt, daher passend zur Clustergröße gewählt.</translation>
    </message>
    <message>
        <source>Tokens in a step</source>
        <translation>Token je Schritt</translation>
    </message>
    <message>
        <source>Bytes saved for a weight</source>
        <translation>Gesicherte Byte je Gewicht</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Time to save</source>
        <translation>Zeit zum Sichern</translation>
    </message>
    <message>
        <source>assumed, since no storage is placed</source>
        <translation>angenommen, da kein Storage platziert ist</translation>
    </message>
    <message>
        <source>Saving a checkpoint</source>
        <translation>Sichern eines Checkpoints</translation>
    </message>
    <message>
        <source>Nodes in use</source>
        <translation>Genutzte Knoten</translation>
    </message>
    <message>
        <source>Failures in 1,000 node-days</source>
        <translation>Ausfälle je 1.000 Knotentage</translation>
    </message>
    <message>
        <source>Mean time between failures</source>
        <translation>Mittlere Zeit zwischen Ausfällen</translation>
    </message>
    <message>
        <source>Checkpoint interval</source>
        <translation>Checkpoint-Abstand</translation>
    </message>
    <message>
        <source>Young’s interval, which loses least time.</source>
        <translation>Der Abstand nach Young, der am wenigsten Zeit kostet.</translation>
    </message>
    <message>
        <source>Saving against training</source>
        <translation>Sichern im Verhältnis zum Training</translation>
    </message>
    <message>
        <source>Reading a step’s data</source>
        <translation>Lesen der Daten eines Schritts</translation>
    </message>
    <message>
        <source>Data and checkpoints</source>
        <translation>Daten und Checkpoints</translation>
    </message>
    <message>
        <source>Failures in a checkpoint cycle</source>
        <translation>Ausfälle je Checkpoint-Zyklus</translation>
    </message>
    <message>
        <source>Time with failures against time without</source>
        <translation>Zeit mit Ausfällen zu Zeit ohne</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Nutzanteil</translation>
    </message>
    <message>
        <source>Tokens in the data set</source>
        <translation>Token im Datensatz</translation>
    </message>
    <message>
        <source>Tokens a parameter</source>
        <translation>Token je Parameter</translation>
    </message>
    <message>
        <source>Chinchilla (Hoffmann and others, 2022), since no data set is given</source>
        <translation>Chinchilla (Hoffmann u. a., 2022), da kein Datensatz angegeben ist</translation>
    </message>
    <message>
        <source>Steps in an epoch</source>
        <translation>Schritte je Epoche</translation>
    </message>
    <message>
        <source>Time for an epoch</source>
        <translation>Dauer einer Epoche</translation>
    </message>
    <message>
        <source>Tokens trained on</source>
        <translation>Trainierte Token</translation>
    </message>
    <message>
        <source>Time to train</source>
        <translation>Trainingsdauer</translation>
    </message>
    <message>
        <source>cp %1 does not divide the sequence length of %2.</source>
        <translation>cp %1 teilt die Sequenzlänge %2 nicht.</translation>
    </message>
    <message>
        <source>tp × pp × cp is %1, which does not divide the %2 accelerators.</source>
        <translation>tp × pp × cp ist %1 und teilt die %2 Beschleuniger nicht.</translation>
    </message>
    <message>
        <source>ep %1 does not divide the %2 accelerators of a pipeline stage.</source>
        <translation>ep %1 teilt die %2 Beschleuniger einer Pipeline-Stufe nicht.</translation>
    </message>
    <message>
        <source>virtual_stages %1 needs pp above 1, with pp × virtual_stages at most %2.</source>
        <translation>virtual_stages %1 braucht pp über 1, und pp × virtual_stages darf höchstens %2 sein.</translation>
    </message>
    <message>
        <source>shard_group %1 does not divide the %2 ranks that hold the same weights.</source>
        <translation>shard_group %1 teilt die %2 Ranks mit denselben Gewichten nicht.</translation>
    </message>
    <message>
        <source>The global batch (global_batch) of %1 does not divide among %2 data-parallel ranks in micro-batches of %3. It must be a multiple of %4.</source>
        <translation>Der globale Batch (global_batch) von %1 lässt sich nicht in Mikro-Batches zu %3 auf %2 datenparallele Ranks verteilen. Er muss ein Vielfaches von %4 sein.</translation>
    </message>
    <message>
        <source>one accelerator</source>
        <translation>ein Beschleuniger</translation>
    </message>
    <message>
        <source>selective recompute</source>
        <translation>selektive Neuberechnung</translation>
    </message>
    <message>
        <source>Traffic against the work that hides it</source>
        <translation>Verkehr zur Arbeit, die ihn verdeckt</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>Überhang</translation>
    </message>
    <message>
        <source>Share of the FP4 rate left after quantising</source>
        <translation>Anteil der FP4-Rate nach dem Quantisieren</translation>
    </message>
    <message>
        <source>assumed, since no run behind the fit is in FP4</source>
        <translation>angenommen, da kein zugrunde liegender Lauf FP4 nutzt</translation>
    </message>
    <message>
        <source>Share of the best rate that is sustained</source>
        <translation>Dauerhaft erreichter Anteil der besten Rate</translation>
    </message>
    <message>
        <source>Matrix rate at the job’s precision</source>
        <translation>Matrixrate bei der Genauigkeit des Jobs</translation>
    </message>
    <message>
        <source>Width of a rank’s part</source>
        <translation>Breite des Teils je Rank</translation>
    </message>
    <message>
        <source>Weights multiplied</source>
        <translation>Multiplizierte Gewichte</translation>
    </message>
    <message>
        <source>Slowdown of narrow matrices</source>
        <translation>Verlangsamung schmaler Matrizen</translation>
    </message>
    <message>
        <source>Ranks that split an expert</source>
        <translation>Ranks, die sich einen Experten teilen</translation>
    </message>
    <message>
        <source>Expert capacity factor</source>
        <translation>Kapazitätsfaktor der Experten</translation>
    </message>
    <message>
        <source>Effective weights of a layer on a rank</source>
        <translation>Wirksame Gewichte einer Schicht je Rank</translation>
    </message>
    <message>
        <source>Matrices of a layer</source>
        <translation>Matrizen einer Schicht</translation>
    </message>
    <message>
        <source>Passes of attention</source>
        <translation>Attention-Durchläufe</translation>
    </message>
    <message>
        <source>Attention of a layer</source>
        <translation>Attention einer Schicht</translation>
    </message>
    <message>
        <source>Element-wise traffic of a pass</source>
        <translation>Elementweiser Verkehr eines Durchlaufs</translation>
    </message>
    <message>
        <source>Element-wise work of a layer</source>
        <translation>Elementweise Arbeit einer Schicht</translation>
    </message>
    <message>
        <source>Ranks in the ring</source>
        <translation>Ranks im Ring</translation>
    </message>
    <message>
        <source>Traffic through each rank</source>
        <translation>Verkehr durch jeden Rank</translation>
    </message>
    <message>
        <source>Passes over the matrices</source>
        <translation>Durchläufe über die Matrizen</translation>
    </message>
    <message>
        <source>Passes over a layer</source>
        <translation>Durchläufe über eine Schicht</translation>
    </message>
    <message>
        <source>Passes that communicate</source>
        <translation>Durchläufe mit Kommunikation</translation>
    </message>
    <message>
        <source>Kernels of a layer</source>
        <translation>Kernel einer Schicht</translation>
    </message>
    <message>
        <source>Expert ranks (ep)</source>
        <translation>Experten-Ranks (ep)</translation>
    </message>
    <message>
        <source>Launching a layer</source>
        <translation>Start einer Schicht</translation>
    </message>
    <message>
        <source>Launch gaps of a layer</source>
        <translation>Startlücken einer Schicht</translation>
    </message>
    <message>
        <source>Hidden states of a micro-batch</source>
        <translation>Verborgene Zustände eines Mikro-Batches</translation>
    </message>
    <message>
        <source>Tensor traffic of a layer</source>
        <translation>Tensorverkehr einer Schicht</translation>
    </message>
    <message>
        <source>Context traffic of a layer</source>
        <translation>Kontextverkehr einer Schicht</translation>
    </message>
    <message>
        <source>Tokens sent to experts and back</source>
        <translation>Token zu den Experten und zurück</translation>
    </message>
    <message>
        <source>Expert traffic of a layer</source>
        <translation>Expertenverkehr einer Schicht</translation>
    </message>
    <message>
        <source>Logits on a rank</source>
        <translation>Logits je Rank</translation>
    </message>
    <message>
        <source>Layers run in a step</source>
        <translation>Schichtläufe je Schritt</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrizen</translation>
    </message>
    <message>
        <source>Kernel launches</source>
        <translation>Kernel-Starts</translation>
    </message>
    <message>
        <source>Work of the slowest stage</source>
        <translation>Arbeit der langsamsten Stufe</translation>
    </message>
    <message>
        <source>A micro-batch on a stage</source>
        <translation>Ein Mikro-Batch auf einer Stufe</translation>
    </message>
    <message>
        <source>Traffic between stages</source>
        <translation>Verkehr zwischen Stufen</translation>
    </message>
    <message>
        <source>Time to send it</source>
        <translation>Sendezeit</translation>
    </message>
    <message>
        <source>Time to exchange gradients and weights</source>
        <translation>Zeit zum Austausch von Gradienten und Gewichten</translation>
    </message>
    <message>
        <source>Gradients and optimizer</source>
        <translation>Gradienten und Optimierer</translation>
    </message>
    <message>
        <source>Pipeline bubble</source>
        <translation>Pipeline-Leerlauf</translation>
    </message>
    <message>
        <source>4 × hidden</source>
        <translation>4 × Modellbreite</translation>
    </message>
    <message>
        <source>one for each head</source>
        <translation>einer je Kopf</translation>
    </message>
    <message>
        <source>hidden ÷ heads</source>
        <translation>Modellbreite ÷ Köpfe</translation>
    </message>
    <message>
        <source>Gated MLP</source>
        <translation>MLP mit Gate</translation>
    </message>
    <message>
        <source>Tied embeddings</source>
        <translation>Gekoppelte Embeddings</translation>
    </message>
    <message>
        <source>%1 (%2) must be given, and be at least 1.</source>
        <translation>%1 (%2) muss angegeben sein und mindestens 1 betragen.</translation>
    </message>
    <message>
        <source>experts_per_token must be at most experts, which is %1.</source>
        <translation>experts_per_token darf höchstens experts sein, also %1.</translation>
    </message>
    <message>
        <source>kv_heads must divide heads, which is %1.</source>
        <translation>kv_heads muss heads teilen, also %1.</translation>
    </message>
    <message>
        <source>Cost of the run</source>
        <translation>Kosten des Laufs</translation>
    </message>
    <message>
        <source>Cost of an epoch</source>
        <translation>Kosten einer Epoche</translation>
    </message>
    <message>
        <source>Cost of a million output tokens at full load</source>
        <translation>Kosten je Million Ausgabe-Token bei Volllast</translation>
    </message>
    <message>
        <source>A power cap of %1 is too low for %2. It must be at least %3, a quarter of the rated power.</source>
        <translation>Eine Leistungsgrenze von %1 ist für %2 zu niedrig. Sie muss mindestens %3 betragen, ein Viertel der Nennleistung.</translation>
    </message>
    <message>
        <source>%1, %2 less %3 for a power cap of %4</source>
        <translation>%1, %2 abzüglich %3 für eine Leistungsgrenze von %4</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>General job</source>
        <translation>Allgemeiner Job</translation>
    </message>
    <message>
        <source>Until it is described, the site has no water and no other limit.</source>
        <translation>Bis er beschrieben ist, hat der Standort kein Wasser und keine weitere Grenze.</translation>
    </message>
    <message>
        <source>Without a workload, the ranking ignores memory and speed.</source>
        <translation>Ohne Workload lässt die Rangfolge Speicher und Tempo außer Acht.</translation>
    </message>
    <message>
        <source>No re-rack of %1 fits the site as the project has it. Try one on the Facility page.</source>
        <translation>Keine Umverteilung von %1 passt zum Standort, wie er im Projekt steht. Versuchen Sie es auf der Seite Gebäude.</translation>
    </message>
    <message>
        <source>Difference between two scenarios</source>
        <translation>Unterschied zweier Szenarien</translation>
    </message>
    <message>
        <source>From</source>
        <comment>one scenario to another</comment>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <comment>one scenario to another</comment>
        <translation>zu</translation>
    </message>
    <message>
        <source>A change is the second scenario’s value less the first’s.</source>
        <translation>Eine Änderung ist der Wert des zweiten Szenarios minus dem des ersten.</translation>
    </message>
    <message>
        <source>Only what differs is listed.</source>
        <translation>Aufgeführt ist nur, was sich unterscheidet.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>Workload hinzufügen</translation>
    </message>
    <message>
        <source>Training makes a model. Serving answers requests with one.</source>
        <translation>Training erzeugt ein Modell. Inferenz beantwortet damit Anfragen.</translation>
    </message>
    <message>
        <source>Offers are then ranked by what this work costs on each. Precision, context length and the rest are on the Workloads page.</source>
        <translation>Die Angebote werden dann danach geordnet, was diese Arbeit jeweils kostet. Genauigkeit, Kontextlänge und alles Weitere stehen auf der Seite Workloads.</translation>
    </message>
    <message>
        <source>Describe the site</source>
        <translation>Standort beschreiben</translation>
    </message>
    <message>
        <source>These hold for every offer. The Facility and Cost pages have the rest.</source>
        <translation>Diese Werte gelten für jedes Angebot. Die übrigen stehen auf den Seiten Gebäude und Kosten.</translation>
    </message>
    <message>
        <source>as planned</source>
        <translation>wie geplant</translation>
    </message>
    <message>
        <source>Apply the what-if</source>
        <translation>Was-wäre-wenn übernehmen</translation>
    </message>
    <message>
        <source>Reset the what-if</source>
        <translation>Was-wäre-wenn zurücksetzen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Makes the sliders’ values the project’s, on every page.</source>
        <translation>Übernimmt die Werte der Regler ins Projekt, für alle Seiten.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Puts every slider back to the project’s value.</source>
        <translation>Stellt alle Regler auf die Werte des Projekts zurück.</translation>
    </message>
    <message>
        <source>What-if, shown only under Compare: %1</source>
        <translation>Was-wäre-wenn, nur im Vergleich gezeigt: %1</translation>
    </message>
    <message>
        <source>What-if: %1</source>
        <translation>Was-wäre-wenn: %1</translation>
    </message>
    <message>
        <source>For one unit, before tax.</source>
        <translation>Für eine Einheit, vor Steuern.</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a currency</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>Source: %1. The quote itself stays as it is.</source>
        <translation>Quelle: %1. Das Angebot selbst bleibt unverändert.</translation>
    </message>
    <message>
        <source>Enter a price.</source>
        <translation>Geben Sie einen Preis ein.</translation>
    </message>
    <message>
        <source>Set a price</source>
        <translation>Preis festlegen</translation>
    </message>
    <message>
        <source>Month 1 is the first live month. What is paid once for month 1 is paid up front.</source>
        <translation>Monat 1 ist der erste Betriebsmonat. Was einmalig für Monat 1 anfällt, wird vorab gezahlt.</translation>
    </message>
    <message>
        <source>To month</source>
        <translation>Bis Monat</translation>
    </message>
    <message>
        <source>The last payment, or the last month that prepaid support or a licence covers.</source>
        <translation>Die letzte Zahlung oder der letzte Monat, den vorausbezahlter Support oder eine Lizenz abdeckt.</translation>
    </message>
    <message>
        <source>no end</source>
        <translation>ohne Ende</translation>
    </message>
    <message>
        <source>A discount is entered as a positive amount too.</source>
        <translation>Auch ein Rabatt wird als positiver Betrag eingegeben.</translation>
    </message>
    <message>
        <source>What the bill and the reports call it.</source>
        <translation>Die Bezeichnung in der Stückliste und in Berichten.</translation>
    </message>
    <message>
        <source>Pays for</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>A line replaces the assumption for the same purpose. Only hardware keeps a value.</source>
        <translation>Eine Position ersetzt die Annahme für denselben Zweck. Nur Hardware behält einen Wert.</translation>
    </message>
    <message>
        <source>The unit price is paid so many times.</source>
        <translation>So oft wird der Stückpreis gezahlt.</translation>
    </message>
    <message>
        <source>A code such as USD or EUR.</source>
        <translation>Ein Code wie USD oder EUR.</translation>
    </message>
    <message>
        <source>Paid</source>
        <comment>how often</comment>
        <translation>Zahlweise</translation>
    </message>
    <message>
        <source>Once, or again every month or year.</source>
        <translation>Einmalig, oder jeden Monat oder jedes Jahr erneut.</translation>
    </message>
    <message>
        <source>A currency is three letters, such as EUR, not “%1”.</source>
        <translation>Eine Währung hat drei Buchstaben, etwa EUR, nicht „%1“.</translation>
    </message>
    <message>
        <source>Edit a line</source>
        <translation>Position bearbeiten</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>Position hinzufügen</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Diese Position entfernen</translation>
    </message>
    <message>
        <source>Remove a line</source>
        <translation>Position entfernen</translation>
    </message>
    <message>
        <source>This amount has no price of its own. Click it to see the assumption, rental or part that it follows from.</source>
        <translation>Dieser Betrag hat keinen eigenen Preis. Ein Klick darauf zeigt die Annahme, die Miete oder das Bauteil, woraus er folgt.</translation>
    </message>
    <message>
        <source>Enter a price, or pick one from the list.</source>
        <translation>Geben Sie einen Preis ein oder wählen Sie einen aus der Liste.</translation>
    </message>
    <message>
        <source>The currency must be a code of three letters, such as USD.</source>
        <translation>Die Währung muss ein Code aus drei Buchstaben sein, etwa USD.</translation>
    </message>
    <message>
        <source>Choose what is rented.</source>
        <translation>Wählen Sie, was gemietet wird.</translation>
    </message>
    <message>
        <source>Rents</source>
        <comment>verb</comment>
        <translation>Gemietet wird</translation>
    </message>
    <message>
        <source>Bare accelerators, or whole servers.</source>
        <translation>Einzelne Beschleuniger oder ganze Server.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>If it is billed by use: at most.</source>
        <translation>Bei Abrechnung nach Nutzung: höchstens.</translation>
    </message>
    <message>
        <source>Autoscaled</source>
        <translation>Autoscaling</translation>
    </message>
    <message>
        <source>On-demand or spot capacity is given back whenever demand falls.</source>
        <translation>On-Demand- oder Spot-Kapazität wird zurückgegeben, sobald der Bedarf sinkt.</translation>
    </message>
    <message>
        <source>For</source>
        <comment>what a price is for</comment>
        <translation>Für</translation>
    </message>
    <message>
        <source>The unit that the price is for.</source>
        <translation>Die Einheit, für die der Preis gilt.</translation>
    </message>
    <message>
        <source>An hour of one accelerator</source>
        <translation>Eine Stunde eines Beschleunigers</translation>
    </message>
    <message>
        <source>A month of one of those rented</source>
        <translation>Einen Monat einer gemieteten Einheit</translation>
    </message>
    <message>
        <source>Month 1 is the first live month.</source>
        <translation>Monat 1 ist der erste Betriebsmonat.</translation>
    </message>
    <message>
        <source>Term ends in</source>
        <translation>Laufzeitende</translation>
    </message>
    <message>
        <source>After this month the rental goes on at its rate, as an estimate, unless it is given back.</source>
        <translation>Nach diesem Monat läuft die Miete geschätzt zum selben Preis weiter, sofern sie nicht beendet wird.</translation>
    </message>
    <message>
        <source>no term</source>
        <translation>ohne Laufzeit</translation>
    </message>
    <message>
        <source>Select a price.</source>
        <translation>Wählen Sie einen Preis.</translation>
    </message>
    <message>
        <source>That is not the price of an accelerator.</source>
        <translation>Das ist nicht der Preis eines Beschleunigers.</translation>
    </message>
    <message>
        <source>No quote gives a lead time. Enter the wait in weeks.</source>
        <translation>Kein Angebot nennt eine Lieferzeit. Geben Sie die Wartezeit in Wochen ein.</translation>
    </message>
    <message>
        <source>Drag to redraw.</source>
        <translation>Zum Umzeichnen ziehen.</translation>
    </message>
    <message>
        <source>Select a rental first.</source>
        <translation>Wählen Sie zuerst eine Miete.</translation>
    </message>
    <message>
        <source>This rental follows its quote. Change it on the Quotes page.</source>
        <translation>Diese Miete folgt ihrem Angebot. Ändern Sie sie auf der Seite Angebote.</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>The profile is the measured use times this many accelerators.</source>
        <translation>Das Profil ist die gemessene Auslastung mal so viele Beschleuniger.</translation>
    </message>
    <message>
        <source>accelerators</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>The files are still being read.</source>
        <translation>Die Dateien werden noch gelesen.</translation>
    </message>
    <message>
        <source>Say how many accelerators the measured use stands for.</source>
        <translation>Geben Sie an, für wie viele Beschleuniger die gemessene Auslastung steht.</translation>
    </message>
    <message>
        <source>Autosave is not working. %1</source>
        <translation>Das automatische Sichern funktioniert nicht. %1</translation>
    </message>
    <message>
        <source>Switches and adapters that speak another one cannot join the network.</source>
        <translation>Switches und Adapter mit einem anderen Protokoll können nicht an das Netz.</translation>
    </message>
    <message>
        <source>As the switches</source>
        <translation>Wie die Switches</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Verkabelung</translation>
    </message>
    <message>
        <source>Rail-optimised sends each adapter of a node to a leaf of its own rail; top-of-rack sends all to one leaf.</source>
        <translation>Rail-optimiert führt jeden Adapter eines Knotens zu einem Leaf seiner Rail; Top-of-Rack führt alle zum selben Leaf.</translation>
    </message>
    <message>
        <source>Rail-optimised</source>
        <translation>Rail-optimiert</translation>
    </message>
    <message>
        <source>Top-of-rack</source>
        <translation>Top-of-Rack</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Each adapter splits into this many slower links, each into a fabric of its own. Two planes join four times the nodes in two tiers.</source>
        <translation>Jeder Adapter teilt sich in so viele langsamere Links, jeder in eine eigene Fabric. Zwei Ebenen verbinden in zwei Stufen viermal so viele Knoten.</translation>
    </message>
    <message>
        <source>Target ratio</source>
        <translation>Zielverhältnis</translation>
    </message>
    <message>
        <source>The oversubscription to wire for: a leaf’s rate from nodes over its rate to spines.</source>
        <translation>Die angestrebte Überbuchung: die Rate eines Leafs von den Knoten, geteilt durch seine Rate zu den Spines.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) from %1 to %2, busy for %3 of a step</source>
        <translation>
            <numerusform>%Ln Link von %1 zu %2, belegt während %3 eines Schritts</numerusform>
            <numerusform>%Ln Links von %1 zu %2, belegt während %3 eines Schritts</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter the power that a rack may draw, in kW.</source>
        <translation>Geben Sie die Leistung in kW ein, die ein Rack aufnehmen darf.</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Was sich ändern würde</translation>
    </message>
    <message>
        <source>This cannot be re-racked.</source>
        <translation>Das lässt sich nicht umverteilen.</translation>
    </message>
    <message>
        <source>No device needs to move; only the limit changes.</source>
        <translation>Kein Gerät muss umziehen; nur die Grenze ändert sich.</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) to move</source>
        <translation>
            <numerusform>%n Gerät zieht um</numerusform>
            <numerusform>%n Geräte ziehen um</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack(s) to add</source>
        <translation>
            <numerusform>%n Rack kommt hinzu</numerusform>
            <numerusform>%n Racks kommen hinzu</numerusform>
        </translation>
    </message>
    <message>
        <source>Afterwards: %1</source>
        <translation>Danach: %1</translation>
    </message>
    <message>
        <source>Re-rack at %1</source>
        <translation>Auf %1 umverteilen</translation>
    </message>
    <message>
        <source>Cancelled: nothing was re-racked.</source>
        <translation>Abgebrochen: Es wurde nichts umverteilt.</translation>
    </message>
    <message>
        <source>The loss that every rack of this scenario must survive. One rack’s is set on the Plan page.</source>
        <translation>Der Ausfall, den jedes Rack dieses Szenarios überstehen muss. Für ein einzelnes Rack stellen Sie ihn auf der Seite Plan ein.</translation>
    </message>
    <message>
        <source>Working out the timeline…</source>
        <translation>Zeitplan wird berechnet…</translation>
    </message>
    <message>
        <source>Only a serving workload has a request rate.</source>
        <translation>Nur ein Inferenz-Workload hat eine Anfragerate.</translation>
    </message>
    <message>
        <source>Growth in figures</source>
        <translation>Ausbau in Zahlen</translation>
    </message>
    <message>
        <source>The first month in which the new racks serve.</source>
        <translation>Der erste Monat, in dem die neuen Racks in Betrieb sind.</translation>
    </message>
    <message>
        <source>The racks that hold nodes</source>
        <translation>Die Racks mit Knoten</translation>
    </message>
    <message>
        <source>All racks, with network and storage</source>
        <translation>Alle Racks, mit Netz und Storage</translation>
    </message>
    <message numerus="yes">
        <source>The %n selected rack(s)</source>
        <translation>
            <numerusform>Das %n gewählte Rack</numerusform>
            <numerusform>Die %n gewählten Racks</numerusform>
        </translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Ausmustern</translation>
    </message>
    <message>
        <source>The racks that leave service and are sold.</source>
        <translation>Die Racks, die außer Betrieb gehen und verkauft werden.</translation>
    </message>
    <message>
        <source>A workload runs on one kind of node at a time.</source>
        <translation>Ein Workload läuft jeweils auf einer Art von Knoten.</translation>
    </message>
    <message>
        <source>Servers, or whole rack-scale systems.</source>
        <translation>Server oder ganze Rack-Systeme.</translation>
    </message>
    <message>
        <source>just enough for the demand</source>
        <translation>gerade genug für den Bedarf</translation>
    </message>
    <message>
        <source>Enough until month</source>
        <translation>Genug bis Monat</translation>
    </message>
    <message>
        <source>The last month whose demand they are to meet.</source>
        <translation>Der letzte Monat, dessen Bedarf sie decken sollen.</translation>
    </message>
    <message>
        <source>the horizon</source>
        <translation>Ende des Zeitraums</translation>
    </message>
    <message>
        <source>Scenario’s name</source>
        <translation>Name des Szenarios</translation>
    </message>
    <message>
        <source>What the Compare page and the reports call it.</source>
        <translation>So heißt es auf der Seite Vergleich und in den Berichten.</translation>
    </message>
    <message>
        <source>The phases that result</source>
        <translation>Die entstehenden Phasen</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Es wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>The file does not say. For a node with GPUs, choose “GPU server”.</source>
        <translation>Die Datei sagt es nicht. Wählen Sie für einen Knoten mit GPUs „GPU-Server“.</translation>
    </message>
    <message>
        <source>%1 Enter the datasheet’s maximum, or leave it unknown.</source>
        <translation>%1 Tragen Sie das Maximum laut Datenblatt ein, oder lassen Sie den Wert unbekannt.</translation>
    </message>
    <message>
        <source>Import a part</source>
        <translation>Bauteil importieren</translation>
    </message>
    <message>
        <source>Import part %1 of %2</source>
        <translation>Bauteil %1 von %2 importieren</translation>
    </message>
    <message>
        <source>From %1. It replaces the one under “My parts”; projects keep their own copies.</source>
        <translation>Aus %1. Es ersetzt das Bauteil unter „Meine Bauteile“; Projekte behalten ihre eigenen Kopien.</translation>
    </message>
    <message>
        <source>From %1. It is kept under “My parts”, where its other values can be added.</source>
        <translation>Aus %1. Es wird unter „Meine Bauteile“ abgelegt, wo sich weitere Werte ergänzen lassen.</translation>
    </message>
    <message>
        <source>Replace in my parts</source>
        <translation>Mein Bauteil ersetzen</translation>
    </message>
    <message>
        <source>Save to my parts</source>
        <translation>In „Meine Bauteile“ speichern</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>The first %1 of %2 lines</source>
        <translation>Die ersten %1 von %2 Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>• %1 in %2: %3</source>
        <translation>• %1 in %2: %3</translation>
    </message>
    <message>
        <source>• %1</source>
        <translation>• %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>%n Datei nach %1 geschrieben.</numerusform>
            <numerusform>%n Dateien nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>This plan has nothing for: %1.</source>
        <translation>Dieser Plan enthält nichts für: %1.</translation>
    </message>
    <message>
        <source>Search commands</source>
        <translation>Befehle suchen</translation>
    </message>
    <message>
        <source>↑ and ↓ choose, Enter runs, Esc closes</source>
        <translation>↑ und ↓ wählen, Eingabe führt aus, Esc schließt</translation>
    </message>
    <message>
        <source>The manual is in English only; the glossary is translated.</source>
        <translation>Das Handbuch gibt es nur auf Englisch; das Glossar ist übersetzt.</translation>
    </message>
    <message>
        <source>Point at a figure, a column or a field to see its term explained.</source>
        <translation>Zeigen Sie auf eine Kennzahl, eine Spalte oder ein Feld, um den Begriff erklärt zu bekommen.</translation>
    </message>
    <message>
        <source>The scenario is gone.</source>
        <translation>Das Szenario gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>All pass</source>
        <translation>Alle erfüllt</translation>
    </message>
    <message>
        <source>None fails</source>
        <translation>Keine verfehlt</translation>
    </message>
    <message>
        <source>Predicted: %1 to %2</source>
        <translation>Vorhersage: %1 bis %2</translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n more scenario(s).</source>
        <translation>
            <numerusform>Nicht gezeigt: %n weiteres Szenario.</numerusform>
            <numerusform>Nicht gezeigt: %n weitere Szenarien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Not feasible</source>
        <translation>Nicht machbar</translation>
    </message>
    <message>
        <source>Where the money goes</source>
        <translation>Wohin das Geld geht</translation>
    </message>
    <message>
        <source>Oversubscription: %1</source>
        <translation>Überbuchung: %1</translation>
    </message>
    <message>
        <source>Fails a check</source>
        <translation>Verfehlt eine Prüfung</translation>
    </message>
    <message>
        <source>Has a warning</source>
        <translation>Hat eine Warnung</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Wohin die Zeit geht</translation>
    </message>
    <message>
        <source>What a GPU must hold</source>
        <translation>Was eine GPU fassen muss</translation>
    </message>
    <message>
        <source>The site’s limit for IT</source>
        <translation>IT-Grenze des Standorts</translation>
    </message>
    <message>
        <source>Power and heat</source>
        <translation>Strom und Wärme</translation>
    </message>
    <message>
        <source>Nothing to show yet.</source>
        <translation>Noch nichts zu zeigen.</translation>
    </message>
    <message>
        <source>Nothing is bought or rented yet.</source>
        <translation>Noch ist nichts gekauft oder gemietet.</translation>
    </message>
    <message>
        <source>month 0</source>
        <translation>Monat 0</translation>
    </message>
    <message>
        <source>Cold aisle</source>
        <translation>Kaltgang</translation>
    </message>
    <message>
        <source>Hot aisle</source>
        <translation>Warmgang</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Reihe %1</translation>
    </message>
    <message>
        <source>Peak power</source>
        <translation>Spitzenleistung</translation>
    </message>
    <message>
        <source>%1, from 0</source>
        <translation>%1, ab 0</translation>
    </message>
    <message numerus="yes">
        <source>%n leaf(s)</source>
        <comment>switches</comment>
        <translation>
            <numerusform>%n Leaf</numerusform>
            <numerusform>%n Leaves</numerusform>
        </translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Nothing runs the workload yet.</source>
        <translation>Noch führt nichts den Workload aus.</translation>
    </message>
    <message>
        <source>Run out</source>
        <translation>Erschöpft</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaves</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Busy for this share of a step:</source>
        <translation>Belegter Anteil eines Schritts:</translation>
    </message>
    <message>
        <source>Holds the job back</source>
        <translation>Bremst den Job</translation>
    </message>
    <message>
        <source>1 of %1</source>
        <translation>1 von %1</translation>
    </message>
    <message>
        <source>What the cash is made of, best-ranked first</source>
        <translation>Woraus die Auszahlungen bestehen, bestes Szenario zuerst</translation>
    </message>
    <message>
        <source>The dotted line at month %1 is the horizon.</source>
        <translation>Die gepunktete Linie bei Monat %1 ist das Ende des Zeitraums.</translation>
    </message>
    <message>
        <source>Each bar moves one assumption over its plausible range and leaves the rest as planned.</source>
        <translation>Jeder Balken bewegt eine Annahme über ihre plausible Spanne und lässt die übrigen wie geplant.</translation>
    </message>
    <message>
        <source>Where the order changes, and where it holds</source>
        <translation>Wo die Reihenfolge wechselt und wo sie hält</translation>
    </message>
    <message>
        <source>Predicted speed and its likely range: %1</source>
        <translation>Vorhergesagtes Tempo und seine wahrscheinliche Spanne: %1</translation>
    </message>
    <message>
        <source>What each asks of the room</source>
        <translation>Was jedes vom Raum verlangt</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>On the comparison</source>
        <translation>Zum Vergleich</translation>
    </message>
    <message>
        <source>No scenario has a finding.</source>
        <translation>Kein Szenario hat einen Befund.</translation>
    </message>
    <message>
        <source>The values are those in force for %1.</source>
        <translation>Die Werte sind die für %1 geltenden.</translation>
    </message>
    <message>
        <source>A decision report compares scenarios, and the project has one. Import a quote or copy the scenario.</source>
        <translation>Ein Entscheidungsbericht vergleicht Szenarien, und das Projekt hat nur eines. Importieren Sie ein Angebot oder kopieren Sie das Szenario.</translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s) compared</source>
        <translation>
            <numerusform>%n Szenario verglichen</numerusform>
            <numerusform>%n Szenarien verglichen</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is empty, so there is nothing to ask a vendor for.</source>
        <translation>„%1“ ist leer, es gibt also nichts anzufragen.</translation>
    </message>
    <message>
        <source>“%1” has no racks, so it has no rack sheets.</source>
        <translation>„%1“ hat keine Racks und daher keine Rackblätter.</translation>
    </message>
    <message>
        <source>Scenario: %1</source>
        <translation>Szenario: %1</translation>
    </message>
    <message>
        <source>“%1” must end in .pdf, .csv, .xlsx or .json.</source>
        <translation>„%1“ muss auf .pdf, .csv, .xlsx oder .json enden.</translation>
    </message>
    <message>
        <source>frozen as “%1”</source>
        <translation>festgeschrieben als „%1“</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>paper</comment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>The report was cancelled; nothing was written.</source>
        <translation>Der Bericht wurde abgebrochen; nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>No font is installed, so a PDF cannot be written. Install fonts-dejavu-core.</source>
        <translation>Es ist keine Schrift installiert, daher lässt sich kein PDF schreiben. Installieren Sie fonts-dejavu-core.</translation>
    </message>
    <message>
        <source>The report has none of the chosen sections.</source>
        <translation>Der Bericht hat keinen der gewählten Abschnitte.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture. Use a PNG or JPEG file.</source>
        <translation>„%1“ lässt sich nicht als Bild lesen. Verwenden Sie eine PNG- oder JPEG-Datei.</translation>
    </message>
    <message numerus="yes">
        <source>%1 + %Ln alike</source>
        <translation>
            <numerusform>%1 + %Ln gleiches</numerusform>
            <numerusform>%1 + %Ln gleiche</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes %2 of capital and %3 of operating costs. With hardware worth %4 at the end, its TCO is %5.</source>
        <translation>%1 erfordert %2 Investition und %3 Betriebskosten. Bei einem Restwert der Hardware von %4 beträgt die TCO %5.</translation>
    </message>
    <message>
        <source>Speeds are predictions, not measurements of this cluster. A likely range holds 80% of the model’s errors on published runs, and is widened where those runs say little.</source>
        <translation>Das Tempo ist vorhergesagt, nicht an diesem Cluster gemessen. Eine wahrscheinliche Spanne umfasst 80 % der Modellfehler bei veröffentlichten Läufen und ist breiter, wo diese Läufe wenig aussagen.</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation>%1. %2.</translation>
    </message>
    <message>
        <source>The plan changes over time. This shows it in service for: %1.</source>
        <translation>Der Plan ändert sich mit der Zeit. Gezeigt ist diese Phase: %1.</translation>
    </message>
    <message>
        <source>Compute fabric</source>
        <translation>Compute-Fabric</translation>
    </message>
    <message>
        <source>Storage network</source>
        <translation>Storage-Netz</translation>
    </message>
    <message>
        <source>Of its heat, %1 goes to air and %2 to water.</source>
        <translation>Von der Wärme gehen %1 an die Luft und %2 an Wasser.</translation>
    </message>
    <message>
        <source>All of its heat goes to air.</source>
        <translation>Die gesamte Wärme geht an die Luft.</translation>
    </message>
    <message>
        <source>The equipment draws %1 at peak and %2 on average.</source>
        <translation>Die Geräte ziehen in der Spitze %1 und im Mittel %2.</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>From above. A darker rack draws more at peak, and its thick edge is its front.</source>
        <translation>Von oben. Ein dunkleres Rack zieht in der Spitze mehr; die dicke Kante ist seine Vorderseite.</translation>
    </message>
    <message>
        <source>What the room must provide</source>
        <translation>Was der Raum bieten muss</translation>
    </message>
    <message>
        <source>A row gives the figures of one rack.</source>
        <translation>Eine Zeile nennt die Werte eines Racks.</translation>
    </message>
    <message>
        <source>Amps are those of one phase of the busiest feed at peak, before and after the planned loss of a feed.</source>
        <translation>Die Ströme gelten für eine Phase der am stärksten belasteten Einspeisung in der Spitze, vor und nach dem eingeplanten Ausfall einer Einspeisung.</translation>
    </message>
    <message>
        <source>Racks that are alike are drawn once, with the names in the first of them.</source>
        <translation>Gleiche Racks sind einmal gezeichnet, mit den Namen aus dem ersten.</translation>
    </message>
    <message numerus="yes">
        <source>Not drawn: %Ln more layout(s), which the rack sheets show.</source>
        <translation>
            <numerusform>Nicht gezeichnet: %Ln weitere Belegung, die die Rackblätter zeigen.</numerusform>
            <numerusform>Nicht gezeichnet: %Ln weitere Belegungen, die die Rackblätter zeigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>None: the plan passes every check of memory, fabric, power, cooling and space.</source>
        <translation>Keine: Der Plan besteht alle Prüfungen von Speicher, Fabric, Strom, Kühlung und Fläche.</translation>
    </message>
    <message>
        <source>Racks %1</source>
        <translation>Racks %1</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s) alike; the figures are those of one, and the names those in %1.</source>
        <translation>
            <numerusform>%Ln Rack dieser Art; die Werte gelten für eines, die Namen für %1.</numerusform>
            <numerusform>%Ln gleiche Racks; die Werte gelten für eines, die Namen für %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, position %2.</source>
        <translation>Reihe %1, Stellplatz %2.</translation>
    </message>
    <message>
        <source>Figures for</source>
        <translation>Werte für</translation>
    </message>
    <message>
        <source>Redundancy</source>
        <translation>Redundanz</translation>
    </message>
    <message>
        <source>The largest costs over the horizon</source>
        <translation>Die größten Kosten im Zeitraum</translation>
    </message>
    <message>
        <source>Please quote each line, or an equivalent that you name, and state the terms at the end.</source>
        <translation>Bitte bieten Sie jede Position oder benanntes Gleichwertiges an und nennen Sie am Ende die Konditionen.</translation>
    </message>
    <message>
        <source>Indicative price %1 (%2)</source>
        <translation>Richtpreis %1 (%2)</translation>
    </message>
    <message>
        <source>No price is known</source>
        <translation>Kein Preis bekannt</translation>
    </message>
    <message>
        <source>Select one rack or device to rename.</source>
        <translation>Wählen Sie zum Umbenennen ein Rack oder Gerät aus.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message numerus="yes">
        <source>Move %n device(s)</source>
        <translation>
            <numerusform>%n Gerät verschieben</numerusform>
            <numerusform>%n Geräte verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop it on a rack.</source>
        <translation>Legen Sie es auf einem Rack ab.</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s)</source>
        <translation>
            <numerusform>%n Gerät</numerusform>
            <numerusform>%n Geräte</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no free position higher up.</source>
        <translation>Weiter oben ist kein Platz frei.</translation>
    </message>
    <message>
        <source>There is no free position lower down.</source>
        <translation>Weiter unten ist kein Platz frei.</translation>
    </message>
    <message>
        <source>No rack on that side has room for the selection.</source>
        <translation>Kein Rack auf dieser Seite hat Platz für die Auswahl.</translation>
    </message>
    <message>
        <source>Racks move one at a time.</source>
        <translation>Racks lassen sich nur einzeln verschieben.</translation>
    </message>
    <message>
        <source>Select something to move.</source>
        <translation>Wählen Sie etwas zum Verschieben aus.</translation>
    </message>
    <message>
        <source>Racks, feeds, switches and storage are laid out for you, on a site that can take them. All of it can be changed afterwards.</source>
        <translation>Racks, Einspeisungen, Switches und Storage werden für Sie geplant, an einem passenden Standort. Alles lässt sich danach ändern.</translation>
    </message>
    <message>
        <source>The server or rack-scale system to buy.</source>
        <translation>Der Server oder das Rack-Scale-System, das gekauft werden soll.</translation>
    </message>
    <message>
        <source>The number of such systems, not of their GPUs.</source>
        <translation>Die Zahl solcher Systeme, nicht die ihrer GPUs.</translation>
    </message>
    <message>
        <source>Whole racks</source>
        <translation>Ganze Racks</translation>
    </message>
    <message>
        <source>what the system usually needs</source>
        <translation>was das System meist braucht</translation>
    </message>
    <message>
        <source>Model to train</source>
        <translation>Zu trainierendes Modell</translation>
    </message>
    <message>
        <source>Compute switch</source>
        <translation>Compute-Switch</translation>
    </message>
    <message>
        <source>The switch model that joins the nodes’ accelerators.</source>
        <translation>Das Switch-Modell, das die Beschleuniger der Knoten verbindet.</translation>
    </message>
    <message>
        <source>The one that suits the system</source>
        <translation>Der zum System passende</translation>
    </message>
    <message>
        <source>A leaf’s ports to nodes over its ports to spines. 1 is non-blocking.</source>
        <translation>Ports eines Leafs zu den Knoten, geteilt durch seine Ports zu den Spines. 1 ist blockierungsfrei.</translation>
    </message>
    <message>
        <source>The catalog and the cloud price list are searched for the cheapest cluster that will do. Leave a limit empty if there is none.</source>
        <translation>Katalog und Cloud-Preisliste werden nach dem günstigsten ausreichenden Cluster durchsucht. Lassen Sie eine Grenze leer, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>New plan</source>
        <translation>Neuer Plan</translation>
    </message>
    <message>
        <source>I know the system</source>
        <translation>Ich kenne das System</translation>
    </message>
    <message>
        <source>Size it for training</source>
        <translation>Für Training auslegen</translation>
    </message>
    <message>
        <source>Size it for serving</source>
        <translation>Für Inferenz auslegen</translation>
    </message>
    <message>
        <source>Make the plan</source>
        <translation>Plan erstellen</translation>
    </message>
    <message>
        <source>As the maker’s datasheet states it. Leave it empty if it is unknown: it is never taken as zero.</source>
        <translation>Wie im Datenblatt des Herstellers. Lassen Sie den Wert leer, wenn er unbekannt ist: Er gilt nie als null.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <translation>Schätzung: %1</translation>
    </message>
    <message>
        <source>It decides which values the part has.</source>
        <translation>Sie bestimmt, welche Werte das Bauteil hat.</translation>
    </message>
    <message>
        <source>As it is to appear in the catalog and in reports.</source>
        <translation>So erscheint es im Katalog und in Berichten.</translation>
    </message>
    <message>
        <source>Who makes the part.</source>
        <translation>Wer das Bauteil herstellt.</translation>
    </message>
    <message>
        <source>Part numbers</source>
        <translation>Artikelnummern</translation>
    </message>
    <message>
        <source>Quotes that list one of these are matched to this part.</source>
        <translation>Angebote, die eine davon nennen, werden diesem Bauteil zugeordnet.</translation>
    </message>
    <message>
        <source>separated by commas</source>
        <translation>durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Anything that a reader of these values should know.</source>
        <translation>Alles, was man zu diesen Werten wissen sollte.</translation>
    </message>
    <message>
        <source>Come from</source>
        <translation>Stammen aus</translation>
    </message>
    <message>
        <source>Derivations cite this as the source.</source>
        <translation>Herleitungen nennen dies als Quelle.</translation>
    </message>
    <message>
        <source>such as a vendor’s datasheet</source>
        <translation>etwa dem Datenblatt eines Anbieters</translation>
    </message>
    <message>
        <source>Are estimates</source>
        <translation>Sind geschätzt</translation>
    </message>
    <message>
        <source>Every figure that rests on an estimate is marked ≈.</source>
        <translation>Jede Kennzahl, die auf einer Schätzung beruht, trägt ein ≈.</translation>
    </message>
    <message>
        <source>none: air-cooled</source>
        <translation>keiner: luftgekühlt</translation>
    </message>
    <message>
        <source>How many ports one such part has.</source>
        <translation>Wie viele Ports ein solches Bauteil hat.</translation>
    </message>
    <message>
        <source>The speed of one port, in one direction.</source>
        <translation>Die Geschwindigkeit eines Ports, in einer Richtung.</translation>
    </message>
    <message>
        <source>Only ports that speak the same protocol can be joined.</source>
        <translation>Nur Ports mit demselben Protokoll lassen sich verbinden.</translation>
    </message>
    <message>
        <source>Ports in a cage</source>
        <translation>Ports je Cage</translation>
    </message>
    <message>
        <source>A cage is the socket for one optic or cable. A twin-port cage has two ports.</source>
        <translation>Ein Cage ist der Steckplatz für eine Optik oder ein Kabel. Ein Twin-Port-Cage hat zwei Ports.</translation>
    </message>
    <message>
        <source>Links that a port splits into</source>
        <translation>Links, in die sich ein Port teilt</translation>
    </message>
    <message>
        <source>2 if an 800 Gb/s port can serve as two of 400 Gb/s.</source>
        <translation>2, wenn ein Port mit 800 Gb/s als zwei mit 400 Gb/s dienen kann.</translation>
    </message>
    <message>
        <source>In service: %1</source>
        <translation>In Betrieb: %1</translation>
    </message>
    <message>
        <source>It appears in findings, reports and the cable list, and must be unique.</source>
        <translation>Er erscheint in Befunden, Berichten und der Kabelliste und muss eindeutig sein.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Edit this part…</source>
        <translation>Dieses Bauteil bearbeiten…</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Workloads are assigned to pools. Type another name to move these nodes into that pool, or into a new one.</source>
        <translation>Workloads werden Pools zugewiesen. Geben Sie einen anderen Namen ein, um diese Knoten in diesen oder einen neuen Pool zu verschieben.</translation>
    </message>
    <message>
        <source>Set the pool</source>
        <translation>Pool festlegen</translation>
    </message>
    <message>
        <source>The network that this switch is wired into.</source>
        <translation>Das Netz, zu dem dieser Switch gehört.</translation>
    </message>
    <message>
        <source>Leaves take the nodes, spines join leaves, and cores join spines.</source>
        <translation>Leaves nehmen die Knoten auf, Spines verbinden Leaves, Cores verbinden Spines.</translation>
    </message>
    <message>
        <source>First unit</source>
        <translation>Erste HE</translation>
    </message>
    <message>
        <source>The lowest unit number that it covers. Halves such as 2.5 are allowed.</source>
        <translation>Die niedrigste HE, die es belegt. Halbe wie 2,5 sind erlaubt.</translation>
    </message>
    <message>
        <source>Mounted on</source>
        <translation>Montiert</translation>
    </message>
    <message>
        <source>The side of the rack that its front faces.</source>
        <translation>Die Seite des Racks, zu der seine Front zeigt.</translation>
    </message>
    <message>
        <source>Two half-depth devices can share units, back to back.</source>
        <translation>Zwei Geräte halber Tiefe können sich HE teilen, Rücken an Rücken.</translation>
    </message>
    <message>
        <source>Two half-width devices can share units, side by side.</source>
        <translation>Zwei Geräte halber Breite können sich HE teilen, nebeneinander.</translation>
    </message>
    <message>
        <source>First month</source>
        <translation>Erster Monat</translation>
    </message>
    <message>
        <source>The rack and all in it go live, and are paid for, in this month. Month 1 is the plan’s first.</source>
        <translation>Das Rack geht samt Inhalt in diesem Monat in Betrieb und wird dann bezahlt. Monat 1 ist der erste des Plans.</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>The rack and all in it retire after this month, and bring their resale value in the next.</source>
        <translation>Das Rack geht samt Inhalt nach diesem Monat außer Betrieb und bringt im nächsten seinen Wiederverkaufswert.</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>bleibt</translation>
    </message>
    <message>
        <source>The loss that the rack’s PDUs must survive at peak load.</source>
        <translation>Der Ausfall, den die PDUs des Racks bei Spitzenlast überstehen müssen.</translation>
    </message>
    <message>
        <source>U1 is at the</source>
        <translation>HE 1 liegt</translation>
    </message>
    <message>
        <source>Changes the labels, not where anything is.</source>
        <translation>Ändert die Beschriftung, nicht die Lage der Geräte.</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>The quote is no longer in the project.</source>
        <translation>Das Angebot ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>Revises %1</source>
        <translation>Neue Fassung von %1</translation>
    </message>
    <message>
        <source>A revision</source>
        <translation>Neue Fassung</translation>
    </message>
    <message>
        <source>A separate offer</source>
        <translation>Separates Angebot</translation>
    </message>
    <message>
        <source>The project already has a quote from %1. A revision takes its place and keeps your corrections.</source>
        <translation>Das Projekt hat schon ein Angebot von %1. Eine neue Fassung ersetzt es und behält Ihre Korrekturen.</translation>
    </message>
    <message>
        <source>None: it counts as money only</source>
        <translation>Keines: zählt nur als Betrag</translation>
    </message>
    <message>
        <source>As its description says</source>
        <translation>Wie die Beschreibung sagt</translation>
    </message>
    <message>
        <source>%1, with a confidence of %2.</source>
        <translation>%1, mit einer Sicherheit von %2.</translation>
    </message>
    <message>
        <source>Now: %1 (%2). %3</source>
        <translation>Jetzt: %1 (%2). %3</translation>
    </message>
    <message>
        <source>Correct a match</source>
        <translation>Zuordnung korrigieren</translation>
    </message>
    <message>
        <source>Remember this for later quotes</source>
        <translation>Für spätere Angebote merken</translation>
    </message>
    <message>
        <source>Whatever the quote’s words say</source>
        <translation>Was der Text des Angebots sagt</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>Wie gelesen</translation>
    </message>
    <message>
        <source>This line is</source>
        <translation>Diese Position ist</translation>
    </message>
    <message>
        <source>Accelerators in each</source>
        <translation>Beschleuniger je Stück</translation>
    </message>
    <message>
        <source>What the line sells decides whether it is racked, and which gap it fills.</source>
        <translation>Was die Position verkauft, entscheidet, ob sie ins Rack kommt und welche Lücke sie schließt.</translation>
    </message>
    <message>
        <source>The catalog part whose size, power and speed are used. The price stays the quote’s.</source>
        <translation>Das Bauteil aus dem Katalog, dessen Größe, Leistung und Tempo gelten. Der Preis bleibt der des Angebots.</translation>
    </message>
    <message>
        <source>In one unit of this line, such as one server.</source>
        <translation>In einem Stück dieser Position, etwa einem Server.</translation>
    </message>
    <message>
        <source>Also for other projects on this computer.</source>
        <translation>Auch für andere Projekte auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Row %1 %2</source>
        <translation>Zeile %1 %2</translation>
    </message>
    <message>
        <source>Correct</source>
        <comment>verb</comment>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Questions for the vendor</source>
        <translation>Fragen an den Anbieter</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>They name no rival and none of the rivals’ prices. Edit them as you like.</source>
        <translation>Sie nennen keinen Wettbewerber und keinen seiner Preise. Ändern Sie sie nach Belieben.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
    <message>
        <source>Questions for %1</source>
        <translation>Fragen an %1</translation>
    </message>
    <message>
        <source>No file was chosen.</source>
        <translation>Es wurde keine Datei gewählt.</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>A date such as %1 or 2027-01-31.</source>
        <translation>Ein Datum wie %1 oder 2027-01-31.</translation>
    </message>
    <message>
        <source>Who made the offer. Reports and the questions name them so.</source>
        <translation>Von wem das Angebot stammt. Berichte und die Fragen nennen diesen Namen.</translation>
    </message>
    <message>
        <source>Number</source>
        <comment>of a quote</comment>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>The vendor’s reference for this quote and revision.</source>
        <translation>Das Zeichen des Anbieters für dieses Angebot und diese Fassung.</translation>
    </message>
    <message>
        <source>For how long the rent must be paid, used or not.</source>
        <translation>Wie lange die Miete zu zahlen ist, ob genutzt oder nicht.</translation>
    </message>
    <message>
        <source>The terms of delivery. Unless they say that freight is included, it counts as missing.</source>
        <translation>Die Lieferbedingungen. Sagen sie nicht, dass die Fracht enthalten ist, zählt sie als fehlend.</translation>
    </message>
    <message>
        <source>For how long support is included. The months from then to the horizon count as missing.</source>
        <translation>Wie lange Support enthalten ist. Die Monate danach bis zum Ende des Zeitraums zählen als fehlend.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>All with prices</source>
        <translation>Alle mit Preisen</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>The sheet of the workbook that holds the lines.</source>
        <translation>Das Blatt der Arbeitsmappe, das die Positionen enthält.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <comment>the character</comment>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>What stands between the columns of the file.</source>
        <translation>Was zwischen den Spalten der Datei steht.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Whether the file’s decimal mark is a point or a comma.</source>
        <translation>Ob das Dezimalzeichen der Datei ein Punkt oder ein Komma ist.</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>Whether the file writes the day or the month first.</source>
        <translation>Ob die Datei zuerst den Tag oder den Monat schreibt.</translation>
    </message>
    <message>
        <source>How often the amounts are paid where the file does not say.</source>
        <translation>Wie oft die Beträge gezahlt werden, wo die Datei es nicht sagt.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) to answer</source>
        <translation>
            <numerusform>%n offene Frage</numerusform>
            <numerusform>%n offene Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no rows. Copy them from a spreadsheet or a PDF first.</source>
        <translation>Die Zwischenablage enthält keine Zeilen. Kopieren Sie sie zuerst aus einer Tabelle oder einem PDF.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) counted: %1 before tax.</source>
        <translation>
            <numerusform>%Ln Position gezählt: %1 vor Steuern.</numerusform>
            <numerusform>%Ln Positionen gezählt: %1 vor Steuern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) counted: %1 before tax, the printed total to the cent.</source>
        <translation>
            <numerusform>%Ln Position gezählt: %1 vor Steuern, auf den Cent die ausgewiesene Summe.</numerusform>
            <numerusform>%Ln Positionen gezählt: %1 vor Steuern, auf den Cent die ausgewiesene Summe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) counted: %1, but the printed total is %2.</source>
        <translation>
            <numerusform>%Ln Position gezählt: %1, aber die ausgewiesene Summe ist %2.</numerusform>
            <numerusform>%Ln Positionen gezählt: %1, aber die ausgewiesene Summe ist %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No decision is frozen in this project yet.</source>
        <translation>In diesem Projekt ist noch keine Entscheidung festgeschrieben.</translation>
    </message>
    <message>
        <source>Freeze one</source>
        <translation>Jetzt festschreiben</translation>
    </message>
    <message>
        <source>The report’s pages</source>
        <translation>Die Seiten des Berichts</translation>
    </message>
    <message>
        <source>&amp;Export report…</source>
        <translation>Bericht &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Plan report…</source>
        <translation>&amp;Planbericht…</translation>
    </message>
    <message>
        <source>&amp;Rack sheets…</source>
        <translation>&amp;Rackblätter…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>Export as a &amp;workbook for finance…</source>
        <translation>Als Arbeits&amp;mappe für die Finanzabteilung…</translation>
    </message>
    <message>
        <source>Request for &amp;quotation as PDF…</source>
        <translation>&amp;Angebotsanfrage als PDF…</translation>
    </message>
    <message>
        <source>Request for quotation as a &amp;sheet…</source>
        <translation>Angebotsanfrage als &amp;Tabelle…</translation>
    </message>
    <message>
        <source>&amp;Freeze the decision…</source>
        <translation>Entscheidung &amp;festschreiben…</translation>
    </message>
    <message>
        <source>Frozen &amp;decisions…</source>
        <translation>Fest&amp;geschriebene Entscheidungen…</translation>
    </message>
    <message>
        <source>Sheet for the vendor to fill in (*.xlsx)</source>
        <translation>Tabelle zum Ausfüllen für den Anbieter (*.xlsx)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>PDF report (*.pdf)</source>
        <translation>PDF-Bericht (*.pdf)</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet (*.csv)</source>
        <translation>CSV für eine Tabellenkalkulation (*.csv)</translation>
    </message>
    <message>
        <source>JSON for scripts (*.json)</source>
        <translation>JSON für Skripte (*.json)</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1, with the what-if: %2</source>
        <translation>%1 geschrieben, mit Was-wäre-wenn: %2</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Freezing the decision</source>
        <translation>Entscheidung wird festgeschrieben</translation>
    </message>
    <message>
        <source>Nothing was frozen.</source>
        <translation>Es wurde nichts festgeschrieben.</translation>
    </message>
    <message>
        <source>Freeze “%1”</source>
        <translation>„%1“ festschreiben</translation>
    </message>
    <message>
        <source>The report, its figures and the quotes’ files are kept in the project as they are now.
Name this decision:</source>
        <translation>Der Bericht, seine Kennzahlen und die Dateien der Angebote bleiben im Projekt, wie sie jetzt sind.
Name dieser Entscheidung:</translation>
    </message>
    <message>
        <source>Freeze the decision</source>
        <translation>Entscheidung festschreiben</translation>
    </message>
    <message>
        <source>Decision of %1</source>
        <translation>Entscheidung vom %1</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Festschreiben</translation>
    </message>
    <message>
        <source>Froze “%1”. Save the project to keep it; it is under Report &gt; Frozen decisions.</source>
        <translation>„%1“ ist festgeschrieben. Speichern Sie das Projekt, um sie zu behalten; sie steht unter Bericht &gt; Festgeschriebene Entscheidungen.</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>Jetzt speichern</translation>
    </message>
    <message numerus="yes">
        <source>%1 to buy; %2 in %n rack(s)</source>
        <translation>
            <numerusform>%1 beim Kauf; %2 in %n Rack</numerusform>
            <numerusform>%1 beim Kauf; %2 in %n Racks</numerusform>
        </translation>
    </message>
    <message>
        <source>Extras when buying</source>
        <translation>Extras beim Kauf</translation>
    </message>
    <message>
        <source>Extras when running</source>
        <translation>Extras im Betrieb</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>%1
Default: %2 (%3). Clear the field to go back to it.</source>
        <translation>%1
Vorgabe: %2 (%3). Leeren Sie das Feld, um zu ihr zurückzukehren.</translation>
    </message>
    <message>
        <source>Enter a whole number from 1 to %1.</source>
        <translation>Geben Sie eine ganze Zahl von 1 bis %1 ein.</translation>
    </message>
    <message>
        <source>In this column</source>
        <translation>In dieser Spalte</translation>
    </message>
    <message>
        <source>The figure that the row is about.</source>
        <translation>Die Kennzahl, um die es in der Zeile geht.</translation>
    </message>
    <message>
        <source>What it comes to. ≈ marks an estimate, and a dash what is unknown.</source>
        <translation>Der Wert der Kennzahl. ≈ kennzeichnet eine Schätzung, ein Strich das Unbekannte.</translation>
    </message>
    <message>
        <source>The part, by its name in the catalog.</source>
        <translation>Das Bauteil, mit seinem Namen im Katalog.</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>Wie viele es sind.</translation>
    </message>
    <message>
        <source>What you can do, and the keys or mouse moves that do it.</source>
        <translation>Was Sie tun können, und die Tasten oder Mausbewegungen dafür.</translation>
    </message>
    <message>
        <source>The ports that have a cable, out of all that these switches have.</source>
        <translation>Die Ports mit Kabel, von allen, die diese Switches haben.</translation>
    </message>
    <message>
        <source>The two tiers that these links join.</source>
        <translation>Die beiden Stufen, die diese Links verbinden.</translation>
    </message>
    <message>
        <source>How much one link carries each second, in each direction.</source>
        <translation>Wie viel ein Link pro Sekunde und Richtung überträgt.</translation>
    </message>
    <message>
        <source>The length of cable, from where the racks stand.</source>
        <translation>Die Kabellänge, aus den Stellplätzen der Racks.</translation>
    </message>
    <message>
        <source>How many such links there are.</source>
        <translation>Wie viele solche Links es gibt.</translation>
    </message>
    <message>
        <source>The rate of all these systems together.</source>
        <translation>Die Rate aller dieser Systeme zusammen.</translation>
    </message>
    <message>
        <source>The switches that the compute network then has.</source>
        <translation>Die Switches, die die Compute-Fabric dann hat.</translation>
    </message>
    <message>
        <source>What the switches, cables and optics of all three networks cost.</source>
        <translation>Was Switches, Kabel und Optiken aller drei Netze kosten.</translation>
    </message>
    <message>
        <source>The job’s speed as planned, and how each other fabric would change it.</source>
        <translation>Das Tempo des Jobs wie geplant und wie jede andere Fabric es ändern würde.</translation>
    </message>
    <message>
        <source>How long the whole run would take.</source>
        <translation>Wie lange der ganze Lauf dauern würde.</translation>
    </message>
    <message>
        <source>As the plan is now.</source>
        <translation>So ist der Plan jetzt.</translation>
    </message>
    <message>
        <source>Without that switch, and with no cable moved.</source>
        <translation>Ohne diesen Switch und ohne dass ein Kabel umgesteckt wird.</translation>
    </message>
    <message>
        <source>Under the new limit.</source>
        <translation>Unter der neuen Grenze.</translation>
    </message>
    <message>
        <source>What re-racking can change.</source>
        <translation>Was das Umverteilen ändern kann.</translation>
    </message>
    <message>
        <source>The difference between the two.</source>
        <translation>Der Unterschied zwischen beiden.</translation>
    </message>
    <message>
        <source>As it is in this scenario.</source>
        <translation>So ist es in diesem Szenario.</translation>
    </message>
    <message>
        <source>Something that the figures take as given, and that you can change.</source>
        <translation>Etwas, das die Kennzahlen voraussetzen und das Sie ändern können.</translation>
    </message>
    <message>
        <source>The rack, by its name on the floor plan.</source>
        <translation>Das Rack, mit seinem Namen im Grundriss.</translation>
    </message>
    <message>
        <source>When it is in service. Month 1 is the first after going live.</source>
        <translation>Wann es in Betrieb ist. Monat 1 ist der erste nach der Inbetriebnahme.</translation>
    </message>
    <message>
        <source>The rack with all that is in it.</source>
        <translation>Das Rack mit allem, was darin ist.</translation>
    </message>
    <message>
        <source>A row of racks on the floor plan.</source>
        <translation>Eine Rackreihe im Grundriss.</translation>
    </message>
    <message>
        <source>How many rack positions it takes.</source>
        <translation>Wie viele Stellplätze es belegt.</translation>
    </message>
    <message>
        <source>The site’s limit for one row.</source>
        <translation>Die Grenze des Standorts für eine Reihe.</translation>
    </message>
    <message>
        <source>What is paid for equipment when the phase begins.</source>
        <translation>Was zu Beginn der Phase für Geräte bezahlt wird.</translation>
    </message>
    <message>
        <source>What the racks that leave service are sold for.</source>
        <translation>Was der Verkauf der ausgemusterten Racks einbringt.</translation>
    </message>
    <message>
        <source>The findings that keep this phase from being feasible.</source>
        <translation>Die Befunde, an denen diese Phase scheitert.</translation>
    </message>
    <message>
        <source>Month 1 is the first after going live; month 0 is all that comes before.</source>
        <translation>Monat 1 ist der erste nach der Inbetriebnahme; Monat 0 ist alles davor.</translation>
    </message>
    <message>
        <source>How much work the nodes in service can do.</source>
        <translation>Wie viel Arbeit die Knoten im Betrieb leisten können.</translation>
    </message>
    <message>
        <source>Demand as a share of capacity.</source>
        <translation>Der Bedarf als Anteil der Kapazität.</translation>
    </message>
    <message>
        <source>Something that growing demand uses up.</source>
        <translation>Etwas, das der wachsende Bedarf aufbraucht.</translation>
    </message>
    <message>
        <source>The first month in which there is too little of it.</source>
        <translation>Der erste Monat, in dem es nicht mehr reicht.</translation>
    </message>
    <message>
        <source>The numbers behind that month.</source>
        <translation>Die Zahlen hinter diesem Monat.</translation>
    </message>
    <message>
        <source>The nodes to buy or rent. Each design was racked, wired and costed.</source>
        <translation>Die zu kaufenden oder zu mietenden Knoten. Jeder Entwurf wurde eingebaut, verkabelt und kalkuliert.</translation>
    </message>
    <message>
        <source>A server or rack of the catalog, or a cloud’s offer of one.</source>
        <translation>Ein Server oder Rack des Katalogs oder das Angebot einer Cloud dafür.</translation>
    </message>
    <message>
        <source>The electricity that this much work takes.</source>
        <translation>Der Strom, den so viel Arbeit braucht.</translation>
    </message>
    <message>
        <source>What else to know before relying on this row.</source>
        <translation>Was Sie noch wissen sollten, bevor Sie sich auf diese Zeile verlassen.</translation>
    </message>
    <message>
        <source>A piece of software that the job relies on.</source>
        <translation>Ein Stück Software, auf das der Job angewiesen ist.</translation>
    </message>
    <message>
        <source>The platform that it would have to run on.</source>
        <translation>Die Plattform, auf der sie laufen müsste.</translation>
    </message>
    <message>
        <source>Where this is stated.</source>
        <translation>Wo das steht.</translation>
    </message>
    <message>
        <source>What is paid for.</source>
        <translation>Wofür bezahlt wird.</translation>
    </message>
    <message>
        <source>The kind of cost that it is counted under.</source>
        <translation>Die Kostenart, zu der es zählt.</translation>
    </message>
    <message>
        <source>The price of one.</source>
        <translation>Der Preis für ein Stück.</translation>
    </message>
    <message>
        <source>The whole sum, in the project’s currency.</source>
        <translation>Die ganze Summe, in der Währung des Projekts.</translation>
    </message>
    <message>
        <source>Whether it is part of the purchase or of running the cluster.</source>
        <translation>Ob es zum Kauf oder zum Betrieb des Clusters gehört.</translation>
    </message>
    <message>
        <source>The amount of one payment.</source>
        <translation>Der Betrag einer Zahlung.</translation>
    </message>
    <message>
        <source>Its part of the whole.</source>
        <translation>Sein Anteil am Ganzen.</translation>
    </message>
    <message>
        <source>The unit of use or work over which the cost is spread.</source>
        <translation>Die Einheit der Nutzung oder Arbeit, auf die die Kosten verteilt werden.</translation>
    </message>
    <message>
        <source>All that is paid in that month.</source>
        <translation>Alles, was in diesem Monat bezahlt wird.</translation>
    </message>
    <message>
        <source>How it compares with the best layout, or why it will not do.</source>
        <translation>Wie sie sich zur besten Aufteilung verhält oder warum sie nicht genügt.</translation>
    </message>
    <message>
        <source>What is paid for equipment in that month, less discounts and resale.</source>
        <translation>Was in diesem Monat für Geräte bezahlt wird, abzüglich Rabatten und Wiederverkauf.</translation>
    </message>
    <message>
        <source>What is paid for this kind of cost in that month.</source>
        <translation>Was in diesem Monat für diese Kostenart bezahlt wird.</translation>
    </message>
    <message>
        <source>Such as 2027-03-01.</source>
        <translation>Zum Beispiel 2027-03-01.</translation>
    </message>
    <message>
        <source>Currency and rates</source>
        <translation>Währung und Kurse</translation>
    </message>
    <message>
        <source>Report in</source>
        <translation>Berichtswährung</translation>
    </message>
    <message>
        <source>The currency of every total, on the screen and in reports.</source>
        <translation>Die Währung aller Summen, am Bildschirm und in Berichten.</translation>
    </message>
    <message>
        <source>Each quote keeps its own currency. Catalog prices are in US dollars. A total that lacks a rate is marked as incomplete.</source>
        <translation>Jedes Angebot behält seine Währung. Katalogpreise sind in US-Dollar. Eine Summe, der ein Kurs fehlt, wird als unvollständig markiert.</translation>
    </message>
    <message>
        <source>Totals in %1…</source>
        <translation>Summen in %1…</translation>
    </message>
    <message>
        <source>Set the rate of %1…</source>
        <translation>Kurs für %1 setzen…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Complete the fabric</source>
        <translation>Fabric vervollständigen</translation>
    </message>
    <message>
        <source>The fabric is complete: no switch is missing.</source>
        <translation>Die Fabric ist vollständig: Kein Switch fehlt.</translation>
    </message>
    <message>
        <source>That could be a thousands or a decimal mark. Enter %1 or %2.</source>
        <translation>Das kann ein Tausender- oder ein Dezimalzeichen sein. Geben Sie %1 oder %2 ein.</translation>
    </message>
    <message>
        <source>The decimal mark here is “%1”. Did you mean %2?</source>
        <translation>Das Dezimalzeichen ist hier „%1“. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Waived (%1): %2</source>
        <translation>Hingenommen (%1): %2</translation>
    </message>
    <message>
        <source>What the gap is made of</source>
        <translation>Woraus die Lücke besteht</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>Pro Monat</translation>
    </message>
    <message>
        <source>Count the estimate</source>
        <translation>Schätzung ansetzen</translation>
    </message>
    <message>
        <source>Count my price, in %1 a month</source>
        <translation>Meinen Preis ansetzen, in %1 pro Monat</translation>
    </message>
    <message>
        <source>Count my price, in %1</source>
        <translation>Meinen Preis ansetzen, in %1</translation>
    </message>
    <message>
        <source>Waive it, because</source>
        <translation>Hinnehmen, weil</translation>
    </message>
    <message>
        <source>It then costs nothing. The report prints your reason.</source>
        <translation>Sie kostet dann nichts. Der Bericht nennt Ihren Grund.</translation>
    </message>
    <message>
        <source>For the whole gap, before tax.</source>
        <translation>Für die ganze Lücke, vor Steuern.</translation>
    </message>
    <message>
        <source>we own these already</source>
        <translation>wir diese schon haben</translation>
    </message>
    <message>
        <source>Waive a gap</source>
        <translation>Lücke hinnehmen</translation>
    </message>
    <message>
        <source>Price a gap</source>
        <translation>Lücke bepreisen</translation>
    </message>
    <message>
        <source>This scenario has no racks yet.</source>
        <translation>Dieses Szenario hat noch keine Racks.</translation>
    </message>
    <message>
        <source>A picture holds up to %1 racks. Select those that it is to show.</source>
        <translation>Ein Bild fasst bis zu %1 Racks. Wählen Sie die aus, die es zeigen soll.</translation>
    </message>
    <message>
        <source>Typed in, for every unit in this scenario. Clear it to use the catalog’s.</source>
        <translation>Eingegeben, für jedes Stück in diesem Szenario. Leeren, um den Katalogpreis zu nutzen.</translation>
    </message>
    <message>
        <source>Indicative: %1 (%2)</source>
        <translation>Richtpreis: %1 (%2)</translation>
    </message>
    <message>
        <source>No price is known. Enter one to complete the costs.</source>
        <translation>Kein Preis bekannt. Geben Sie einen ein, um die Kosten zu vervollständigen.</translation>
    </message>
    <message>
        <source>The price of one. It applies to every such part in this scenario.</source>
        <translation>Der Preis für ein Stück. Er gilt für jedes solche Bauteil in diesem Szenario.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>This page has no table or chart</source>
        <translation>Diese Seite hat keine Tabelle und kein Diagramm</translation>
    </message>
    <message>
        <source>All racks</source>
        <translation>Alle Racks</translation>
    </message>
    <message>
        <source>Selected racks</source>
        <translation>Ausgewählte Racks</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Save as PNG or SVG…</source>
        <translation>Als PNG oder SVG speichern…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile kopiert.</numerusform>
            <numerusform>%Ln Zeilen kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied “%1” as a picture.</source>
        <translation>„%1“ als Bild kopiert.</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>A picture’s name must end in .png or .svg.</source>
        <translation>Der Name eines Bilds muss auf .png oder .svg enden.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Copy a table or chart</source>
        <translation>Tabelle oder Diagramm ko&amp;pieren</translation>
    </message>
    <message>
        <source>&amp;Save a table or chart</source>
        <translation>Tabelle oder D&amp;iagramm speichern</translation>
    </message>
    <message>
        <source>The switches and cables that join the nodes, so that many GPUs can work as one.</source>
        <translation>Die Switches und Kabel, die die Knoten verbinden, damit viele GPUs wie eine arbeiten.</translation>
    </message>
    <message>
        <source>A switch that nodes plug into.</source>
        <translation>Ein Switch, an den Knoten angeschlossen sind.</translation>
    </message>
    <message>
        <source>A switch that joins leaves to one another. Traffic between nodes on different leaves crosses it.</source>
        <translation>Ein Switch, der Leaves miteinander verbindet. Verkehr zwischen Knoten an verschiedenen Leaves läuft über ihn.</translation>
    </message>
    <message>
        <source>A third tier of switches, which joins the spines of a large cluster.</source>
        <translation>Eine dritte Stufe von Switches, die die Spines eines großen Clusters verbindet.</translation>
    </message>
    <message>
        <source>Switch tier</source>
        <translation>Switch-Stufe</translation>
    </message>
    <message>
        <source>Nodes plug into leaves, leaves into spines, and spines into cores. Links down lead towards the nodes, and links up away from them.</source>
        <translation>Knoten hängen an Leaves, Leaves an Spines und Spines an Cores. Downlinks führen zu den Knoten hin, Uplinks von ihnen weg.</translation>
    </message>
    <message>
        <source>How much more the nodes can send than the switches above them can pass on. At 1:1 nothing waits; 2:1 is cheaper, and can slow large jobs.</source>
        <translation>Wie viel mehr die Knoten senden können, als die Switches darüber weiterleiten. Bei 1:1 wartet nichts; 2:1 ist billiger und kann große Jobs bremsen.</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Rail</translation>
    </message>
    <message>
        <source>The GPUs in the same position of every node, wired to the same leaves. Most training traffic then needs no spine.</source>
        <translation>Die GPUs an derselben Position aller Knoten, an dieselben Leaves angeschlossen. Der meiste Trainingsverkehr braucht dann keinen Spine.</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>One of several separate, parallel fabrics. Each adapter splits its rate among them, so two tiers of switches reach more GPUs.</source>
        <translation>Eine von mehreren getrennten, parallelen Fabrics. Jeder Adapter teilt seine Rate auf sie auf, sodass zwei Switch-Stufen mehr GPUs erreichen.</translation>
    </message>
    <message>
        <source>InfiniBand and RoCE</source>
        <translation>InfiniBand und RoCE</translation>
    </message>
    <message>
        <source>Two kinds of fast network for clusters. RoCE runs on Ethernet switches; InfiniBand has switches of its own.</source>
        <translation>Zwei Arten schneller Netze für Cluster. RoCE läuft auf Ethernet-Switches; InfiniBand hat eigene Switches.</translation>
    </message>
    <message>
        <source>How much data one half of the cluster can send to the other half each second.</source>
        <translation>Wie viele Daten eine Hälfte des Clusters pro Sekunde an die andere senden kann.</translation>
    </message>
    <message>
        <source>Scale-up</source>
        <translation>Scale-up</translation>
    </message>
    <message>
        <source>The very fast links between the GPUs of one node or rack, such as NVLink. The fabric between nodes is much slower.</source>
        <translation>Die sehr schnellen Links zwischen den GPUs eines Knotens oder Racks, etwa NVLink. Die Fabric zwischen den Knoten ist viel langsamer.</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>A node’s network card. Training nodes usually have one for each GPU.</source>
        <translation>Die Netzwerkkarte eines Knotens. Trainingsknoten haben meist eine je GPU.</translation>
    </message>
    <message>
        <source>The plugs that turn a signal into light, at each end of a fibre. Copper is cheaper, but reaches only a few metres.</source>
        <translation>Die Stecker an beiden Enden einer Glasfaser, die ein Signal in Licht wandeln. Kupfer ist billiger, reicht aber nur wenige Meter.</translation>
    </message>
    <message>
        <source>The link or storage path that is busy for the largest share of a step.</source>
        <translation>Der Link oder Storage-Pfad, der den größten Anteil eines Schritts belegt ist.</translation>
    </message>
    <message>
        <source>Storage tier</source>
        <translation>Storage-Stufe</translation>
    </message>
    <message>
        <source>Fast storage feeds the running job. Cold storage is cheap and slow, so data is copied from it first, which is called staging.</source>
        <translation>Schneller Storage versorgt den laufenden Job. Kalter Storage ist billig und langsam, daher werden Daten vorab von dort kopiert (Staging).</translation>
    </message>
    <message>
        <source>What is left of the drives’ raw capacity after protection against failures.</source>
        <translation>Was von der Bruttokapazität der Laufwerke nach dem Schutz vor Ausfällen bleibt.</translation>
    </message>
    <message>
        <source>Fast drives inside the nodes, which can keep a copy of the data close to the GPUs.</source>
        <translation>Schnelle Laufwerke in den Knoten, die eine Kopie der Daten nah an den GPUs halten können.</translation>
    </message>
    <message>
        <source>Power, cooling and space</source>
        <translation>Strom, Kühlung und Fläche</translation>
    </message>
    <message>
        <source>What the equipment draws with every part at its maximum, without the building’s cooling. Circuits are sized on it.</source>
        <translation>Was die Geräte aufnehmen, wenn jedes Bauteil am Maximum läuft, ohne die Kühlung des Gebäudes. Danach werden Stromkreise bemessen.</translation>
    </message>
    <message>
        <source>What the equipment draws at the planned utilization. The electricity bill follows it.</source>
        <translation>Was die Geräte bei der geplanten Auslastung aufnehmen. Danach richtet sich die Stromrechnung.</translation>
    </message>
    <message>
        <source>Power usage effectiveness: the building’s power divided by the equipment’s. At 1.4, cooling and losses add 40%.</source>
        <translation>Power Usage Effectiveness: die Leistung des Gebäudes geteilt durch die der Geräte. Bei 1,4 kommen für Kühlung und Verluste 40 % hinzu.</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Einspeisung</translation>
    </message>
    <message>
        <source>One power circuit into a rack. With a spare (N+1) or two full sets (2N), the rack keeps running when one fails.</source>
        <translation>Ein Stromkreis in ein Rack. Mit einer Reserve (N+1) oder zwei vollen Sätzen (2N) läuft das Rack weiter, wenn einer ausfällt.</translation>
    </message>
    <message>
        <source>Power distribution unit: the strip of outlets in a rack. Each power supply’s cord takes one outlet.</source>
        <translation>Power Distribution Unit: die Steckdosenleiste im Rack. Das Kabel jedes Netzteils belegt einen Steckplatz.</translation>
    </message>
    <message>
        <source>Current a phase</source>
        <translation>Strom je Phase</translation>
    </message>
    <message>
        <source>The amps on each wire of the busiest feed. They rise when another feed fails, and must stay under the breaker’s rating.</source>
        <translation>Die Ampere auf jedem Leiter der am stärksten belasteten Einspeisung. Sie steigen, wenn eine andere ausfällt, und müssen unter dem Nennwert der Sicherung bleiben.</translation>
    </message>
    <message>
        <source>Power that reaches the racks but cannot be used, because no further whole node fits.</source>
        <translation>Leistung, die die Racks erreicht, aber nicht nutzbar ist, weil kein weiterer ganzer Knoten passt.</translation>
    </message>
    <message>
        <source>The heat that the room’s air must carry away. All the power that equipment draws becomes heat.</source>
        <translation>Die Wärme, die die Raumluft abführen muss. Alle aufgenommene Leistung wird zu Wärme.</translation>
    </message>
    <message>
        <source>The heat that liquid cooling hands to the building’s water. A site with no water cannot take it.</source>
        <translation>Die Wärme, die die Flüssigkühlung an das Wasser des Gebäudes abgibt. Ein Standort ohne Wasser kann sie nicht aufnehmen.</translation>
    </message>
    <message>
        <source>CDU</source>
        <translation>CDU</translation>
    </message>
    <message>
        <source>Coolant distribution unit: it pumps coolant through the servers, and passes their heat to the building’s water.</source>
        <translation>Coolant Distribution Unit: Sie pumpt Kühlmittel durch die Server und gibt deren Wärme an das Wasser des Gebäudes ab.</translation>
    </message>
    <message>
        <source>How heat leaves the servers: by air, through a water-cooled rear door, through plates on the chips, or in a bath of fluid.</source>
        <translation>Wie die Wärme die Server verlässt: über Luft, eine wassergekühlte Rücktür, Kühlplatten auf den Chips oder ein Flüssigkeitsbad.</translation>
    </message>
    <message>
        <source>The building work that brings cooling water to a room that has none.</source>
        <translation>Die Bauarbeiten, die Kühlwasser in einen Raum bringen, der keines hat.</translation>
    </message>
    <message>
        <source>Rack unit (U)</source>
        <translation>Höheneinheit (HE)</translation>
    </message>
    <message>
        <source>The measure of height in a rack, 44.45 mm. A cabinet usually has 42 to 48.</source>
        <translation>Das Höhenmaß im Rack, 44,45 mm. Ein Schrank hat meist 42 bis 48.</translation>
    </message>
    <message>
        <source>A full rack’s weight divided by the area that it stands on.</source>
        <translation>Das Gewicht eines vollen Racks geteilt durch seine Standfläche.</translation>
    </message>
    <message>
        <source>How much more fits before the first limit is met, be it power, cooling, space or weight.</source>
        <translation>Wie viel noch passt, bis die erste Grenze erreicht ist, sei es Strom, Kühlung, Platz oder Gewicht.</translation>
    </message>
    <message>
        <source>The greenhouse gases from generating the electricity used. Making the hardware is not counted.</source>
        <translation>Die Treibhausgase aus der Erzeugung des verbrauchten Stroms. Die Herstellung der Hardware zählt nicht mit.</translation>
    </message>
    <message>
        <source>Money and offers</source>
        <translation>Geld und Angebote</translation>
    </message>
    <message>
        <source>Total cost of ownership: all that you pay over the horizon, less what the hardware is still worth at its end.</source>
        <translation>Gesamtkosten: alles, was Sie im Zeitraum zahlen, abzüglich des Werts, den die Hardware an dessen Ende noch hat.</translation>
    </message>
    <message>
        <source>All that leaves your account up to the end of the horizon. Unlike TCO, it gives no credit for the hardware that you still own.</source>
        <translation>Alles, was bis zum Ende des Zeitraums von Ihrem Konto abgeht. Anders als bei der TCO wird die verbleibende Hardware nicht gutgeschrieben.</translation>
    </message>
    <message>
        <source>The months over which costs are added up, counted from the day the cluster goes live.</source>
        <translation>Die Monate, über die Kosten summiert werden, gezählt ab der Inbetriebnahme des Clusters.</translation>
    </message>
    <message>
        <source>What is bought up front: hardware, installation and prepaid support.</source>
        <translation>Was zu Beginn gekauft wird: Hardware, Installation und vorausbezahlter Support.</translation>
    </message>
    <message>
        <source>What is paid after the purchase, up to the horizon: electricity, space, support, staff and rent.</source>
        <translation>Was nach dem Kauf bis zum Ende des Zeitraums gezahlt wird: Strom, Fläche, Support, Personal und Miete.</translation>
    </message>
    <message>
        <source>What it costs to keep the cluster going, beyond the quote: mainly electricity, space, support and staff.</source>
        <translation>Was der Betrieb des Clusters über das Angebot hinaus kostet: vor allem Strom, Fläche, Support und Personal.</translation>
    </message>
    <message>
        <source>What the vendor’s quote adds up to. A scenario with no quote shows its parts at their own prices.</source>
        <translation>Die Summe des Angebots. Ein Szenario ohne Angebot zeigt seine Bauteile zu deren eigenen Preisen.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>Something that a working cluster needs and the quote leaves out, such as optics or support. It is priced so that offers compare like for like.</source>
        <translation>Etwas, das ein lauffähiger Cluster braucht und im Angebot fehlt, etwa Optiken oder Support. Es erhält einen Preis, damit die Angebote vergleichbar sind.</translation>
    </message>
    <message>
        <source>Residual value</source>
        <translation>Restwert</translation>
    </message>
    <message>
        <source>What the hardware is still worth at a given time. It loses value evenly over its life, unless you state a resale value.</source>
        <translation>Was die Hardware zu einem Zeitpunkt noch wert ist. Sie verliert über ihre Nutzungsdauer gleichmäßig an Wert, sofern Sie keinen Wiederverkaufswert angeben.</translation>
    </message>
    <message>
        <source>Present value</source>
        <translation>Barwert</translation>
    </message>
    <message>
        <source>The TCO in today’s money: later payments count for less, by the discount rate.</source>
        <translation>Die TCO in heutigem Geld: Spätere Zahlungen werden mit dem Kalkulationszins abgezinst.</translation>
    </message>
    <message>
        <source>Cost of a GPU-hour</source>
        <translation>Kosten einer GPU-Stunde</translation>
    </message>
    <message>
        <source>The cost divided by the hours in which GPUs do work. Idle hours make it dearer. Compare it with a cloud’s hourly price.</source>
        <translation>Die Kosten geteilt durch die Stunden, in denen GPUs arbeiten. Leerlauf verteuert sie. Vergleichbar mit dem Stundenpreis einer Cloud.</translation>
    </message>
    <message>
        <source>What one unit of your workload costs, such as a training run or a million tokens. It puts fast, dear hardware and slow, cheap hardware on one scale.</source>
        <translation>Was eine Einheit Ihres Workloads kostet, etwa ein Trainingslauf oder eine Million Token. So wird schnelle, teure Hardware mit langsamer, billiger vergleichbar.</translation>
    </message>
    <message>
        <source>The share of the time in which the GPUs do work.</source>
        <translation>Der Anteil der Zeit, in dem die GPUs arbeiten.</translation>
    </message>
    <message>
        <source>Energy cost</source>
        <translation>Energiekosten</translation>
    </message>
    <message>
        <source>The electricity bill: average power, with cooling, at your price for a kWh.</source>
        <translation>Die Stromrechnung: mittlere Leistung samt Kühlung zu Ihrem Preis je kWh.</translation>
    </message>
    <message>
        <source>Prepaid</source>
        <translation>Vorausbezahlt</translation>
    </message>
    <message>
        <source>Support and licences that you pay for now, but that cover months after the horizon.</source>
        <translation>Support und Lizenzen, die Sie jetzt bezahlen, die aber Monate nach dem Zeitraum abdecken.</translation>
    </message>
    <message>
        <source>A value that rests on a default or an indicative price, not on a quote or a datasheet. It is marked ≈.</source>
        <translation>Ein Wert, der auf einer Vorgabe oder einem Richtpreis beruht, nicht auf einem Angebot oder Datenblatt. Er ist mit ≈ markiert.</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>A total that lacks a value, such as a part’s price. It is marked ≥, as the true total is at least this much.</source>
        <translation>Eine Summe, der ein Wert fehlt, etwa der Preis eines Bauteils. Sie ist mit ≥ markiert, da die wahre Summe mindestens so hoch ist.</translation>
    </message>
    <message>
        <source>A stretch of months in which the same racks are in service. A new one starts when racks arrive or retire.</source>
        <translation>Eine Folge von Monaten, in denen dieselben Racks in Betrieb sind. Eine neue beginnt, wenn Racks hinzukommen oder ausscheiden.</translation>
    </message>
    <message>
        <source>The weeks from order to delivery. Order at least this long before you need the capacity.</source>
        <translation>Die Wochen von der Bestellung bis zur Lieferung. Bestellen Sie mindestens so lange im Voraus.</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Break-even</translation>
    </message>
    <message>
        <source>The month, or the utilization, from which owning costs less than renting.</source>
        <translation>Der Monat oder die Auslastung, ab denen Kaufen weniger kostet als Mieten.</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mix</translation>
    </message>
    <message>
        <source>Owning enough for the steady load, and renting for the peaks.</source>
        <translation>Genug für die Grundlast kaufen und für die Spitzen mieten.</translation>
    </message>
    <message>
        <source>Autoscaling</source>
        <translation>Autoscaling</translation>
    </message>
    <message>
        <source>Renting GPUs only in the hours in which there is work for them.</source>
        <translation>GPUs nur in den Stunden mieten, in denen es Arbeit für sie gibt.</translation>
    </message>
    <message>
        <source>Right-sizing</source>
        <translation>Passende Größe</translation>
    </message>
    <message>
        <source>Leaving out the nodes that even your busiest hour does not need.</source>
        <translation>Die Knoten weglassen, die selbst Ihre stärkste Stunde nicht braucht.</translation>
    </message>
    <message>
        <source>Cost of idling</source>
        <translation>Leerlaufkosten</translation>
    </message>
    <message>
        <source>What you pay for capacity in the hours in which nobody uses it.</source>
        <translation>Was Sie für Kapazität in den Stunden zahlen, in denen niemand sie nutzt.</translation>
    </message>
    <message>
        <source>How much work the cluster is asked to do. It is set against the capacity, which is how much it can do.</source>
        <translation>Wie viel Arbeit der Cluster leisten soll. Dem steht die Kapazität gegenüber: wie viel er leisten kann.</translation>
    </message>
    <message>
        <source>Rental terms</source>
        <translation>Mietkonditionen</translation>
    </message>
    <message>
        <source>On demand is paid by the hour. Reserved is cheaper, but paid whether used or not. Spot is cheapest, and can be taken away at any time.</source>
        <translation>On-Demand wird stundenweise bezahlt. Reserviert ist billiger, wird aber auch ungenutzt bezahlt. Spot ist am billigsten und kann jederzeit entzogen werden.</translation>
    </message>
    <message>
        <source>One way to meet the need: a vendor’s offer, a plan of your own, or a rental.</source>
        <translation>Ein Weg, den Bedarf zu decken: das Angebot eines Anbieters, ein eigener Plan oder eine Miete.</translation>
    </message>
    <message>
        <source>No error is left open: the workload fits, and the site can house, power and cool the racks.</source>
        <translation>Kein Fehler ist offen: Der Workload passt, und der Standort kann die Racks aufnehmen, versorgen und kühlen.</translation>
    </message>
    <message>
        <source>Something that is wrong or unknown. An error rules the scenario out until it is fixed or waived; a warning does not.</source>
        <translation>Etwas, das falsch oder unbekannt ist. Ein Fehler schließt das Szenario aus, bis er behoben oder hingenommen ist; eine Warnung nicht.</translation>
    </message>
    <message>
        <source>Waiver</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>Your decision to accept a finding. Its reason is printed in the report.</source>
        <translation>Ihre Entscheidung, einen Befund hinzunehmen. Die Begründung steht im Bericht.</translation>
    </message>
    <message>
        <source>Lead and tie</source>
        <translation>Vorsprung und Gleichstand</translation>
    </message>
    <message>
        <source>The lead is how much less the first scenario costs than the second. One that is smaller than the model’s error is a tie.</source>
        <translation>Der Vorsprung gibt an, wie viel weniger das erste Szenario kostet als das zweite. Ist er kleiner als der Fehler des Modells, herrscht Gleichstand.</translation>
    </message>
    <message>
        <source>How often the scenario wins when every uncertain value is drawn at random from its likely range.</source>
        <translation>Wie oft das Szenario gewinnt, wenn jeder unsichere Wert zufällig aus seiner wahrscheinlichen Spanne gezogen wird.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>The catalog part that a quote’s line was taken to mean. Check those of low confidence.</source>
        <translation>Das Bauteil des Katalogs, als das eine Position gelesen wurde. Prüfen Sie die unsicheren.</translation>
    </message>
    <message>
        <source>Memory check</source>
        <translation>Speicherprüfung</translation>
    </message>
    <message>
        <source>What the workload needs of each GPU’s memory, against what the GPU has.</source>
        <translation>Was der Workload vom Speicher jeder GPU braucht, verglichen mit dem, was sie hat.</translation>
    </message>
    <message>
        <source>Fabric check</source>
        <translation>Fabric-Prüfung</translation>
    </message>
    <message>
        <source>Whether the switches and cables join all servers at full speed.</source>
        <translation>Ob Switches und Kabel alle Server mit voller Geschwindigkeit verbinden.</translation>
    </message>
    <message>
        <source>Power check</source>
        <translation>Stromprüfung</translation>
    </message>
    <message>
        <source>Whether the site and each rack can supply the peak draw, also after a feed fails.</source>
        <translation>Ob der Standort und jedes Rack die Spitzenleistung liefern können, auch wenn eine Einspeisung ausfällt.</translation>
    </message>
    <message>
        <source>Cooling check</source>
        <translation>Kühlungsprüfung</translation>
    </message>
    <message>
        <source>Whether the site can take the heat away, by air or by water.</source>
        <translation>Ob der Standort die Wärme abführen kann, über Luft oder Wasser.</translation>
    </message>
    <message>
        <source>Space check</source>
        <translation>Flächenprüfung</translation>
    </message>
    <message>
        <source>Whether the racks fit the site’s positions and floor.</source>
        <translation>Ob die Racks zu den Stellplätzen und zum Boden des Standorts passen.</translation>
    </message>
    <message>
        <source>Software check</source>
        <translation>Softwareprüfung</translation>
    </message>
    <message>
        <source>Whether the workload’s software runs on these accelerators.</source>
        <translation>Ob die Software des Workloads auf diesen Beschleunigern läuft.</translation>
    </message>
    <message>
        <source>The cloud that rents the capacity out.</source>
        <translation>Die Cloud, die die Kapazität vermietet.</translation>
    </message>
    <message>
        <source>What a provider publishes for an hour of a GPU, or for storage or data transfer. Large buyers often pay less.</source>
        <translation>Was ein Anbieter für eine GPU-Stunde, für Storage oder Datentransfer veröffentlicht. Großkunden zahlen oft weniger.</translation>
    </message>
    <message>
        <source>Date of a price</source>
        <translation>Stand eines Preises</translation>
    </message>
    <message>
        <source>When the price was published. The older it is, the less it can be relied on.</source>
        <translation>Wann der Preis veröffentlicht wurde. Je älter er ist, desto weniger ist auf ihn Verlass.</translation>
    </message>
    <message>
        <source>Rent over the horizon</source>
        <translation>Miete im Zeitraum</translation>
    </message>
    <message>
        <source>All the rent that is paid up to the end of the horizon.</source>
        <translation>Die gesamte Miete bis zum Ende des Zeitraums.</translation>
    </message>
    <message>
        <source>Source of a price</source>
        <translation>Quelle eines Preises</translation>
    </message>
    <message>
        <source>Where a price comes from: this quote, a rival’s, the catalog, an assumption, or you.</source>
        <translation>Woher ein Preis stammt: aus diesem Angebot, dem eines Wettbewerbers, dem Katalog, einer Annahme oder von Ihnen.</translation>
    </message>
    <message>
        <source>No other design is both cheaper and faster.</source>
        <translation>Kein anderer Entwurf ist zugleich billiger und schneller.</translation>
    </message>
    <message>
        <source>Every part that is to be bought, with its quantity and price.</source>
        <translation>Jedes zu kaufende Bauteil mit Menge und Preis.</translation>
    </message>
    <message>
        <source>A GPU, or a similar chip that does the AI arithmetic.</source>
        <translation>Eine GPU oder ein ähnlicher Chip, der die KI-Berechnungen ausführt.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>One server with its accelerators, most often eight.</source>
        <translation>Ein Server mit seinen Beschleunigern, meist acht.</translation>
    </message>
    <message>
        <source>A named set of nodes of one type, to which workloads are assigned.</source>
        <translation>Eine benannte Gruppe gleicher Knoten, der Workloads zugewiesen werden.</translation>
    </message>
    <message>
        <source>Whether the model and its working data fit in the memory of each GPU. If they do not, the job cannot run at all.</source>
        <translation>Ob das Modell und seine Arbeitsdaten in den Speicher jeder GPU passen. Wenn nicht, kann der Job gar nicht laufen.</translation>
    </message>
    <message>
        <source>The resource that holds the job back most: doubling it would save the most time.</source>
        <translation>Die Ressource, die den Job am stärksten bremst: Sie zu verdoppeln, spart die meiste Zeit.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>A piece of text as a model reads it, about three quarters of an English word.</source>
        <translation>Ein Stück Text, wie ein Modell es liest, etwa drei Viertel eines englischen Worts.</translation>
    </message>
    <message>
        <source>How much work is done each second, usually in tokens. It is a prediction, with a likely range.</source>
        <translation>Wie viel Arbeit pro Sekunde geleistet wird, meist in Token. Es ist eine Vorhersage mit einer wahrscheinlichen Spanne.</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>Model FLOPs utilization: the share of the GPUs’ peak arithmetic that goes into the model. Large runs often reach 35% to 50%.</source>
        <translation>Model FLOPs Utilization: der Anteil der Spitzenrechenleistung der GPUs, der dem Modell zugutekommt. Große Läufe erreichen oft 35 % bis 50 %.</translation>
    </message>
    <message>
        <source>One round of a job. In training, the model reads one batch and is updated once.</source>
        <translation>Eine Runde eines Jobs. Im Training liest das Modell einen Batch und wird einmal aktualisiert.</translation>
    </message>
    <message>
        <source>The sequences or requests that are worked on together. A larger batch uses a GPU better, and needs more memory.</source>
        <translation>Die Sequenzen oder Anfragen, die gemeinsam bearbeitet werden. Ein größerer Batch nutzt die GPU besser und braucht mehr Speicher.</translation>
    </message>
    <message>
        <source>How the job is split over the GPUs: within layers (TP), by layers (PP), along the text (CP), by experts (EP) and into copies (DP).</source>
        <translation>Wie der Job auf die GPUs verteilt ist: innerhalb der Schichten (TP), nach Schichten (PP), entlang des Texts (CP), nach Experten (EP) und in Kopien (DP).</translation>
    </message>
    <message>
        <source>Tensor parallel (TP)</source>
        <translation>Tensorparallel (TP)</translation>
    </message>
    <message>
        <source>Each layer is split over several GPUs. They talk all the time, so they should share a node.</source>
        <translation>Jede Schicht ist auf mehrere GPUs verteilt. Sie tauschen ständig Daten aus und sollten daher im selben Knoten sitzen.</translation>
    </message>
    <message>
        <source>Pipeline parallel (PP)</source>
        <translation>Pipelineparallel (PP)</translation>
    </message>
    <message>
        <source>Groups of layers sit on different GPUs, like an assembly line. The time in which some wait for the others is the bubble.</source>
        <translation>Gruppen von Schichten liegen auf verschiedenen GPUs, wie an einem Fließband. Die Zeit, in der einige auf die anderen warten, heißt Pipeline-Leerlauf.</translation>
    </message>
    <message>
        <source>Data parallel (DP) and ZeRO</source>
        <translation>Datenparallel (DP) und ZeRO</translation>
    </message>
    <message>
        <source>Copies of the model work on different data. ZeRO saves memory by sharing out what each copy would otherwise hold whole.</source>
        <translation>Kopien des Modells arbeiten an verschiedenen Daten. ZeRO spart Speicher, indem es aufteilt, was sonst jede Kopie ganz hielte.</translation>
    </message>
    <message>
        <source>Saves memory in training by working some results out a second time instead of keeping them.</source>
        <translation>Spart im Training Speicher, indem manche Ergebnisse ein zweites Mal berechnet statt aufbewahrt werden.</translation>
    </message>
    <message>
        <source>The bits in each number of the model, such as 16 (BF16) or 8 (FP8). Fewer are faster and smaller, and can cost quality.</source>
        <translation>Die Bits je Zahl des Modells, etwa 16 (BF16) oder 8 (FP8). Weniger sind schneller und kleiner, können aber Qualität kosten.</translation>
    </message>
    <message>
        <source>The numbers that a model has learned, also called weights. The active ones are those that each token uses.</source>
        <translation>Die Zahlen, die ein Modell gelernt hat, auch Gewichte genannt. Aktiv sind die, die jedes Token nutzt.</translation>
    </message>
    <message>
        <source>Parts of a layer of which each token uses only a few. All take memory, but only those in use take time.</source>
        <translation>Teile einer Schicht, von denen jedes Token nur wenige nutzt. Alle belegen Speicher, aber nur die genutzten kosten Zeit.</translation>
    </message>
    <message>
        <source>What a serving model remembers of each conversation in progress. It grows with every token, and limits how many requests fit at once.</source>
        <translation>Was sich ein Modell bei der Inferenz von jedem laufenden Gespräch merkt. Er wächst mit jedem Token und begrenzt, wie viele Anfragen gleichzeitig passen.</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>The tokens that the model sees at once. In serving, that is the prompt and the answer so far.</source>
        <translation>Die Token, die das Modell auf einmal sieht. Bei der Inferenz sind das der Prompt und die bisherige Antwort.</translation>
    </message>
    <message>
        <source>How long a user waits before the answer starts.</source>
        <translation>Wie lange ein Nutzer wartet, bis die Antwort beginnt.</translation>
    </message>
    <message>
        <source>How fast the answer flows once it has started. 50 ms is 20 tokens a second.</source>
        <translation>Wie schnell die Antwort fließt, sobald sie begonnen hat. 50 ms sind 20 Token pro Sekunde.</translation>
    </message>
    <message>
        <source>Replica</source>
        <translation>Replikat</translation>
    </message>
    <message>
        <source>One complete copy of the model that answers requests. More replicas serve more users.</source>
        <translation>Eine vollständige Kopie des Modells, die Anfragen beantwortet. Mehr Replikate bedienen mehr Nutzer.</translation>
    </message>
    <message>
        <source>MIG</source>
        <translation>MIG</translation>
    </message>
    <message>
        <source>Cuts one GPU into slices that each serve a small model.</source>
        <translation>Teilt eine GPU in Slices, die je ein kleines Modell bedienen.</translation>
    </message>
    <message>
        <source>The share of the time that moves training forward. The rest is lost to checkpoints, failures and restarts.</source>
        <translation>Der Anteil der Zeit, der das Training voranbringt. Der Rest geht für Checkpoints, Ausfälle und Neustarts verloren.</translation>
    </message>
    <message>
        <source>A saved copy of a training run, from which it resumes after a failure.</source>
        <translation>Ein gespeicherter Stand eines Trainingslaufs, von dem aus er nach einem Ausfall weiterläuft.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>One pass through the whole data set.</source>
        <translation>Ein Durchgang durch den ganzen Datensatz.</translation>
    </message>
    <message>
        <source>Arithmetic intensity</source>
        <translation>Arithmetische Intensität</translation>
    </message>
    <message>
        <source>Operations for each byte read from memory. If it is low, memory sets the speed; if high, arithmetic does.</source>
        <translation>Operationen je Byte, das aus dem Speicher gelesen wird. Ist sie niedrig, bestimmt der Speicher das Tempo, sonst die Rechenleistung.</translation>
    </message>
    <message>
        <source>Basis of a speed</source>
        <translation>Grundlage eines Tempos</translation>
    </message>
    <message>
        <source>How close the case is to the measured runs that the model was fitted to. The further away, the wider the likely range.</source>
        <translation>Wie nah der Fall an den gemessenen Läufen liegt, an die das Modell angepasst wurde. Je ferner, desto breiter die wahrscheinliche Spanne.</translation>
    </message>
    <message>
        <source>Whether some number of this system meets the need within the limits, and if not, which limit stops it.</source>
        <translation>Ob eine Anzahl dieses Systems den Bedarf innerhalb der Grenzen deckt, und wenn nicht, an welcher Grenze es scheitert.</translation>
    </message>
    <message>
        <source>The drivers and libraries that your code needs, such as CUDA or ROCm. Moving to another takes engineering time.</source>
        <translation>Die Treiber und Bibliotheken, die Ihr Code braucht, etwa CUDA oder ROCm. Ein Wechsel kostet Entwicklungszeit.</translation>
    </message>
    <message>
        <source>The blocks that each token passes through in turn.</source>
        <translation>Die Blöcke, die jedes Token nacheinander durchläuft.</translation>
    </message>
    <message>
        <source>How many numbers stand for one token between the layers.</source>
        <translation>Wie viele Zahlen zwischen den Schichten für ein Token stehen.</translation>
    </message>
    <message>
        <source>The inner width of each layer’s feed-forward network (MLP).</source>
        <translation>Die innere Breite des Feed-forward-Netzes (MLP) jeder Schicht.</translation>
    </message>
    <message>
        <source>Into how many parts each layer’s attention is split.</source>
        <translation>In wie viele Teile die Attention jeder Schicht zerlegt ist.</translation>
    </message>
    <message>
        <source>The heads that have keys and values of their own. Fewer make the KV cache smaller.</source>
        <translation>Die Köpfe mit eigenen Keys und Values. Weniger verkleinern den KV-Cache.</translation>
    </message>
    <message>
        <source>How many numbers one attention head works on.</source>
        <translation>Mit wie vielen Zahlen ein Attention-Kopf arbeitet.</translation>
    </message>
    <message>
        <source>How many different tokens the model knows.</source>
        <translation>Wie viele verschiedene Token das Modell kennt.</translation>
    </message>
    <message>
        <source>Three matrices in each MLP instead of two, as in Llama.</source>
        <translation>Drei statt zwei Matrizen in jedem MLP, wie bei Llama.</translation>
    </message>
    <message>
        <source>Input and output share one table of token weights.</source>
        <translation>Eingabe und Ausgabe teilen sich eine Tabelle der Token-Gewichte.</translation>
    </message>
    <message>
        <source>The alternative MLPs of a layer, of which each token uses only a few.</source>
        <translation>Die alternativen MLPs einer Schicht, von denen jedes Token nur wenige nutzt.</translation>
    </message>
    <message>
        <source>How many of a layer’s experts each token uses.</source>
        <translation>Wie viele Experten einer Schicht jedes Token nutzt.</translation>
    </message>
    <message>
        <source>The inner width of one expert.</source>
        <translation>Die innere Breite eines Experten.</translation>
    </message>
    <message>
        <source>What the pages and reports call it.</source>
        <translation>So heißt es auf den Seiten und in den Berichten.</translation>
    </message>
    <message>
        <source>The model needs a name.</source>
        <translation>Das Modell braucht einen Namen.</translation>
    </message>
    <message>
        <source>Training makes a model, and serving answers requests with one. A general job is given by its arithmetic and its data.</source>
        <translation>Training erzeugt ein Modell, Inferenz beantwortet damit Anfragen. Ein allgemeiner Job wird durch seine Rechenarbeit und seine Daten beschrieben.</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>Der größte</translation>
    </message>
    <message>
        <source>Share of the pool</source>
        <translation>Anteil am Pool</translation>
    </message>
    <message>
        <source>The part of the pool’s nodes that this workload may use.</source>
        <translation>Der Teil der Knoten des Pools, den dieser Workload nutzen darf.</translation>
    </message>
    <message>
        <source>an equal part</source>
        <translation>ein gleicher Teil</translation>
    </message>
    <message>
        <source>“%1” holds runs of another kind: %2.</source>
        <translation>„%1“ enthält Läufe einer anderen Art: %2.</translation>
    </message>
    <message>
        <source>No other table with a column %1 starts in row %2.</source>
        <translation>In Zeile %2 beginnt keine weitere Tabelle mit einer Spalte %1.</translation>
    </message>
    <message>
        <source>What a column holds, counted from 1; may be repeated. ROW:NUMBER is a column of another table, which starts in that row. The roles: %1.</source>
        <translation>Was eine Spalte enthält, ab 1 gezählt; mehrfach möglich. ROW:NUMBER ist eine Spalte einer weiteren Tabelle, die in dieser Zeile beginnt. Die Rollen: %1.</translation>
    </message>
    <message>
        <source>About the table with “%1” in row %2: %3</source>
        <translation>Zur Tabelle mit „%1“ in Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>rr::TimelineView</name>
    <message>
        <source>Capacity against demand</source>
        <translation>Kapazität und Bedarf</translation>
    </message>
    <message>
        <source>Month %1: demand %2, capacity %3.</source>
        <translation>Monat %1: Bedarf %2, Kapazität %3.</translation>
    </message>
    <message>
        <source>%1 Left and Right choose a month, Enter explains.</source>
        <translation>%1 Links und Rechts wählen den Monat, Eingabe erklärt.</translation>
    </message>
    <message>
        <source>Click to see where this comes from.</source>
        <translation>Klicken, um zu sehen, woher das kommt.</translation>
    </message>
</context>
<context>
    <name>rr::TopologyView</name>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Nothing is on this network. Add servers on the Plan page, then choose Complete the fabric.</source>
        <translation>In diesem Netz ist nichts. Fügen Sie auf der Seite Plan Server hinzu und wählen Sie dann „Fabric vervollständigen“.</translation>
    </message>
</context>
<context>
    <name>rr::VerdictCard</name>
    <message>
        <source>This file leaves something open. Nothing is imported until you answer.</source>
        <translation>Diese Datei lässt etwas offen. Bis Sie antworten, wird nichts importiert.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
</context>
<context>
    <name>rr::WhatIfPanel</name>
    <message>
        <source>Add a slider</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>What decides the winner. The cost of work allows for speed; TCO credits what the hardware is still worth; cash does not.</source>
        <translation>Was über den Sieger entscheidet. Die Kosten der Arbeit berücksichtigen das Tempo; die TCO rechnet den Restwert der Hardware an, die Auszahlungen nicht.</translation>
    </message>
    <message>
        <source>Any assumption that is a number can have one.</source>
        <translation>Fügt einen Regler hinzu. Jede Annahme, die eine Zahl ist, kann einen haben.</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Apply everywhere</source>
        <translation>Überall übernehmen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Keep as a scenario…</source>
        <translation>Als Szenario behalten…</translation>
    </message>
    <message>
        <source>Makes the sliders’ values the project’s, on every page.</source>
        <translation>Übernimmt die Werte der Regler ins Projekt, für alle Seiten.</translation>
    </message>
    <message>
        <source>Puts every slider back to the project’s value.</source>
        <translation>Stellt alle Regler auf die Werte des Projekts zurück.</translation>
    </message>
    <message>
        <source>Adds a named copy of one scenario with the sliders’ values, beside the original.</source>
        <translation>Stellt eine benannte Kopie eines Szenarios mit den Werten der Regler neben das Original.</translation>
    </message>
    <message>
        <source>Other pages ignore the sliders until you apply them.</source>
        <translation>Andere Seiten folgen erst nach Übernahme.</translation>
    </message>
    <message>
        <source>%1
A red mark shows where the winner changes. Click the value, or press Enter, to type one.</source>
        <translation>%1
Eine rote Marke zeigt, wo der Sieger wechselt. Zum Eintippen auf den Wert klicken oder Eingabe drücken.</translation>
    </message>
    <message>
        <source>Back to the planned value</source>
        <translation>Zurück zum geplanten Wert</translation>
    </message>
    <message>
        <source>Remove this slider</source>
        <translation>Diesen Regler entfernen</translation>
    </message>
    <message>
        <source>Cost of “%1”</source>
        <translation>Kosten von „%1“</translation>
    </message>
    <message>
        <source>Choose the criterion</source>
        <translation>Kriterium wählen</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Keep as a scenario</source>
        <translation>Als Szenario behalten</translation>
    </message>
    <message>
        <source>%1, what if</source>
        <translation>%1, Variante</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>Kopie von</translation>
    </message>
    <message>
        <source>The scenario that is copied. It stays as it is.</source>
        <translation>Das Szenario, das kopiert wird. Es bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the comparison and the reports call the copy.</source>
        <translation>Wie die Kopie im Vergleich und in Berichten heißt.</translation>
    </message>
    <message>
        <source>The copy takes the sliders’ values as its own. The other scenarios go back to theirs.</source>
        <translation>Die Kopie übernimmt die Werte der Regler. Die anderen Szenarien kehren zu ihren eigenen zurück.</translation>
    </message>
    <message>
        <source>Totals over different horizons do not compare, so no winner is named while this copy exists. To count every scenario over the new horizon, cancel and choose Apply everywhere.</source>
        <translation>Summen über verschiedene Zeiträume sind nicht vergleichbar; solange diese Kopie besteht, wird kein Gewinner genannt. Um alle Szenarien über den neuen Zeitraum zu rechnen, brechen Sie ab und wählen Sie „Überall übernehmen“.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>rr::WorkloadForm</name>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>%1 parameters, %2 active</source>
        <translation>%1 Parameter, %2 aktiv</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n set)</source>
        <translation>
            <numerusform>%1 (%n gesetzt)</numerusform>
            <numerusform>%1 (%n gesetzt)</numerusform>
        </translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Shape…</source>
        <translation>Form…</translation>
    </message>
    <message>
        <source>Type in a model that has no config.json.</source>
        <translation>Ein Modell eingeben, das keine config.json hat.</translation>
    </message>
    <message>
        <source>The language model. Its size decides how much memory and arithmetic the job needs.</source>
        <translation>Das Sprachmodell. Seine Größe bestimmt, wie viel Speicher und Rechenarbeit der Job braucht.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Taken as %1</source>
        <translation>Angesetzt mit %1</translation>
    </message>
    <message>
        <source>Pool and share in this scenario</source>
        <translation>Pool und Anteil in diesem Szenario</translation>
    </message>
    <message>
        <source>Layout in this scenario</source>
        <translation>Aufteilung in diesem Szenario</translation>
    </message>
    <message>
        <source>The table has a row for each run, in the columns of “rackreckon-cli train --runs” or “serve --runs”.</source>
        <translation>Die Tabelle hat eine Zeile je Lauf, mit den Spalten von „rackreckon-cli train --runs“ oder „serve --runs“.</translation>
    </message>
    <message>
        <source>Refit to a table of runs…</source>
        <translation>An gemessene Läufe anpassen…</translation>
    </message>
    <message>
        <source>Open a table of measured runs</source>
        <translation>Tabelle gemessener Läufe öffnen</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Wird angepasst…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rr::WorkloadsPage</name>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>No nodes run this workload</source>
        <translation>Dieser Workload läuft auf keinem Knoten</translation>
    </message>
    <message>
        <source>Size a cluster for it, add GPU servers on the Plan page, or give it a larger share of its pool.</source>
        <translation>Legen Sie einen Cluster dafür aus, fügen Sie auf der Seite Plan GPU-Server hinzu oder geben Sie ihm einen größeren Anteil am Pool.</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>The workload in view. All scenarios of a project run the same workloads.</source>
        <translation>Der gezeigte Workload. Alle Szenarien eines Projekts haben dieselben Workloads.</translation>
    </message>
    <message>
        <source>Size a cluster for it</source>
        <translation>Cluster dafür auslegen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove a workload</source>
        <translation>Workload entfernen</translation>
    </message>
</context>
</TS>
