<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>rr::FrozenDialog</name>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n file to %1.</numerusform>
            <numerusform>Wrote %n files to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::HandoverDialog</name>
    <message numerus="yes">
        <source>Imported %n part(s). See “My parts” in the Plan page’s catalog.</source>
        <translation>
            <numerusform>Imported %n part. See “My parts” in the Plan page’s catalog.</numerusform>
            <numerusform>Imported %n parts. See “My parts” in the Plan page’s catalog.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::JobView</name>
    <message numerus="yes">
        <source>On %n node(s) of %1: %2</source>
        <translation>
            <numerusform>On %n node of %1: %2</numerusform>
            <numerusform>On %n nodes of %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best of %Ln layout(s), on a fabric that blocks nothing and before checkpoints. Select one to pin it.</source>
        <translation>
            <numerusform>The best of %Ln layout, on a fabric that blocks nothing and before checkpoints. Select one to pin it.</numerusform>
            <numerusform>The best of %Ln layouts, on a fabric that blocks nothing and before checkpoints. Select one to pin it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::PhaseDialog</name>
    <message numerus="yes">
        <source>The Plan page will list %n more.</source>
        <translation>
            <numerusform>The Plan page will list %n more.</numerusform>
            <numerusform>The Plan page will list %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %1 × %2 in %n new rack(s). %3: from %4 to %5.</source>
        <translation>
            <numerusform>Adds %1 × %2 in %n new rack. %3: from %4 to %5.</numerusform>
            <numerusform>Adds %1 × %2 in %n new racks. %3: from %4 to %5.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::PreviewDialog</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::RemarksView</name>
    <message numerus="yes">
        <source>%n more</source>
        <comment>remarks</comment>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::SizePage</name>
    <message numerus="yes">
        <source>Searching: %n design(s) racked, wired and costed</source>
        <translation>
            <numerusform>Searching: %n design racked, wired and costed</numerusform>
            <numerusform>Searching: %n designs racked, wired and costed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more remark(s)</source>
        <translation>
            <numerusform>%n more remark</numerusform>
            <numerusform>%n more remarks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::Text</name>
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
            <numerusform>%Ln rack</numerusform>
            <numerusform>%Ln racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cash over %n month(s)</source>
        <translation>
            <numerusform>Cash over %n month</numerusform>
            <numerusform>Cash over %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n-month TCO</source>
        <translation>
            <numerusform>%n-month TCO</numerusform>
            <numerusform>%n-month TCO</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n device(s) to other racks</source>
        <translation>
            <numerusform>Move %n device to other racks</numerusform>
            <numerusform>Move %n devices to other racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n PDU(s)</source>
        <translation>
            <numerusform>Add %n PDU</numerusform>
            <numerusform>Add %n PDUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf switch(es)</source>
        <translation>
            <numerusform>%n leaf switch</numerusform>
            <numerusform>%n leaf switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spine(s)</source>
        <translation>
            <numerusform>%n spine</numerusform>
            <numerusform>%n spines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n core</numerusform>
            <numerusform>%n cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n CDU(s)</source>
        <translation>
            <numerusform>Add %n CDU</numerusform>
            <numerusform>Add %n CDUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) of %1, worth %2, would stand idle: not wired to the rest, or left over by the layout.</source>
        <translation>
            <numerusform>%n node of %1, worth %2, would stand idle: not wired to the rest, or left over by the layout.</numerusform>
            <numerusform>%n nodes of %1, worth %2, would stand idle: not wired to the rest, or left over by the layout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No workload runs on the %n node(s) of %1, worth %2.</source>
        <translation>
            <numerusform>No workload runs on the %n node of %1, worth %2.</numerusform>
            <numerusform>No workload runs on the %n nodes of %1, worth %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leaves share %n spine(s): the %2 is %3 oversubscribed.</source>
        <translation>
            <numerusform>%1 leaves share %n spine: the %2 is %3 oversubscribed.</numerusform>
            <numerusform>%1 leaves share %n spines: the %2 is %3 oversubscribed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feed(s), none lost</source>
        <translation>
            <numerusform>%n feed, none lost</numerusform>
            <numerusform>%n feeds, none lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feed(s), with one lost</source>
        <translation>
            <numerusform>%n feed, with one lost</numerusform>
            <numerusform>%n feeds, with one lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feed(s), with one side lost</source>
        <translation>
            <numerusform>%n feed, with one side lost</numerusform>
            <numerusform>%n feeds, with one side lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n accelerator(s)</source>
        <translation>
            <numerusform>%n accelerator</numerusform>
            <numerusform>%n accelerators</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) joined by a fabric</source>
        <translation>
            <numerusform>%n node joined by a fabric</numerusform>
            <numerusform>%n nodes joined by a fabric</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more node(s)</source>
        <translation>
            <numerusform>%n more node</numerusform>
            <numerusform>%n more nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>split %n way(s)</source>
        <translation>
            <numerusform>split %n way</numerusform>
            <numerusform>split %n ways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n request(s) at once</source>
        <translation>
            <numerusform>at most %n request at once</numerusform>
            <numerusform>at most %n requests at once</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replica(s) of %1</source>
        <translation>
            <numerusform>%n replica of %1</numerusform>
            <numerusform>%n replicas of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n device(s)</source>
        <translation>
            <numerusform>Move %n device</numerusform>
            <numerusform>Move %n devices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack(s)</source>
        <translation>
            <numerusform>%n rack</numerusform>
            <numerusform>%n racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device(s)</source>
        <translation>
            <numerusform>%n device</numerusform>
            <numerusform>%n devices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scaling; it does not fit %n node(s)</source>
        <translation>
            <numerusform>Scaling; it does not fit %n node</numerusform>
            <numerusform>Scaling; it does not fit %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf(s)</source>
        <comment>switches</comment>
        <translation>
            <numerusform>%n leaf</numerusform>
            <numerusform>%n leaves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Re-rack, adding %n rack(s)</source>
        <translation>
            <numerusform>Re-rack, adding %n rack</numerusform>
            <numerusform>Re-rack, adding %n racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n rack(s) to other rows</source>
        <translation>
            <numerusform>Move %n rack to other rows</numerusform>
            <numerusform>Move %n racks to other rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n rack(s), a lost feed leaves a %1 with %2 of its %3 supplies; it needs %4 for full power.</source>
        <translation>
            <numerusform>In %n rack, a lost feed leaves a %1 with %2 of its %3 supplies; it needs %4 for full power.</numerusform>
            <numerusform>In %n racks, a lost feed leaves a %1 with %2 of its %3 supplies; it needs %4 for full power.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack(s) would be short of cooling with an in-rack CDU lost.</source>
        <translation>
            <numerusform>%n rack would be short of cooling with an in-rack CDU lost.</numerusform>
            <numerusform>%n racks would be short of cooling with an in-rack CDU lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) to move</source>
        <translation>
            <numerusform>%n device to move</numerusform>
            <numerusform>%n devices to move</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack(s) to add</source>
        <translation>
            <numerusform>%n rack to add</numerusform>
            <numerusform>%n racks to add</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) with %1 adapters each, on %2 links</source>
        <translation>
            <numerusform>%n node with %1 adapters each, on %2 links</numerusform>
            <numerusform>%n nodes with %1 adapters each, on %2 links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rented node(s) of %1 would stand idle.</source>
        <translation>
            <numerusform>%n rented node of %1 would stand idle.</numerusform>
            <numerusform>%n rented nodes of %1 would stand idle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) (is|are) paid for but matched to nothing, from %1.</source>
        <translation>
            <numerusform>%n line is paid for but matched to nothing, from %1.</numerusform>
            <numerusform>%n lines are paid for but matched to nothing, from %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server(s)</source>
        <translation>
            <numerusform>%n server</numerusform>
            <numerusform>%n servers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch(es)</source>
        <translation>
            <numerusform>%n switch</numerusform>
            <numerusform>%n switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n network adapter(s)</source>
        <translation>
            <numerusform>%n network adapter</numerusform>
            <numerusform>%n network adapters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Optics or cables for %n compute link(s)</source>
        <translation>
            <numerusform>Optics or cables for %n compute link</numerusform>
            <numerusform>Optics or cables for %n compute links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cables for %n storage or management link(s)</source>
        <translation>
            <numerusform>Cables for %n storage or management link</numerusform>
            <numerusform>Cables for %n storage or management links</numerusform>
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
            <numerusform>%n coolant unit or cooled door</numerusform>
            <numerusform>%n coolant units or cooled doors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared storage system(s)</source>
        <translation>
            <numerusform>%n shared storage system</numerusform>
            <numerusform>%n shared storage systems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n management switch(es)</source>
        <translation>
            <numerusform>%n management switch</numerusform>
            <numerusform>%n management switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Installation of %n node(s)</source>
        <translation>
            <numerusform>Installation of %n node</numerusform>
            <numerusform>Installation of %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Freight for %n node(s)</source>
        <translation>
            <numerusform>Freight for %n node</numerusform>
            <numerusform>Freight for %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cluster software for %n node(s)</source>
        <translation>
            <numerusform>Cluster software for %n node</numerusform>
            <numerusform>Cluster software for %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Support for %n node(s)</source>
        <translation>
            <numerusform>Support for %n node</numerusform>
            <numerusform>Support for %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s)</source>
        <translation>
            <numerusform>%n month</numerusform>
            <numerusform>%n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln (leaf|leaves)</source>
        <translation>
            <numerusform>%Ln leaf</numerusform>
            <numerusform>%Ln leaves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spine(s)</source>
        <translation>
            <numerusform>%Ln spine</numerusform>
            <numerusform>%Ln spines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln core</numerusform>
            <numerusform>%Ln cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln storage unit(s)</source>
        <translation>
            <numerusform>%Ln storage unit</numerusform>
            <numerusform>%Ln storage units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU node(s)</source>
        <translation>
            <numerusform>%Ln CPU node</numerusform>
            <numerusform>%Ln CPU nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU node(s)</source>
        <translation>
            <numerusform>%Ln GPU node</numerusform>
            <numerusform>%Ln GPU nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln switch</numerusform>
            <numerusform>%Ln switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) from %1 to %2, busy for %3 of a step</source>
        <translation>
            <numerusform>%Ln link from %1 to %2, busy for %3 of a step</numerusform>
            <numerusform>%Ln links from %1 to %2, busy for %3 of a step</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n rack(s)</source>
        <translation>
            <numerusform>%1 of %n rack</numerusform>
            <numerusform>%1 of %n racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n week(s)</source>
        <translation>
            <numerusform>%n week</numerusform>
            <numerusform>%n weeks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) to answer</source>
        <translation>
            <numerusform>%n question to answer</numerusform>
            <numerusform>%n questions to answer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) counted: %1 before tax.</source>
        <translation>
            <numerusform>%Ln line counted: %1 before tax.</numerusform>
            <numerusform>%Ln lines counted: %1 before tax.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) counted: %1 before tax, the printed total to the cent.</source>
        <translation>
            <numerusform>%Ln line counted: %1 before tax, the printed total to the cent.</numerusform>
            <numerusform>%Ln lines counted: %1 before tax, the printed total to the cent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) counted: %1, but the printed total is %2.</source>
        <translation>
            <numerusform>%Ln line counted: %1, but the printed total is %2.</numerusform>
            <numerusform>%Ln lines counted: %1, but the printed total is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not within %n month(s).</source>
        <translation>
            <numerusform>Not within %n month.</numerusform>
            <numerusform>Not within %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n owned</source>
        <translation>
            <numerusform>With %n owned</numerusform>
            <numerusform>With %n owned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scenario’s %n accelerator(s) already cover the peak.</source>
        <translation>
            <numerusform>The scenario’s %n accelerator already cover the peak.</numerusform>
            <numerusform>The scenario’s %n accelerators already cover the peak.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renting is cheapest: about %1 over %n month(s).</source>
        <translation>
            <numerusform>Renting is cheapest: about %1 over %n month.</numerusform>
            <numerusform>Renting is cheapest: about %1 over %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Own %1 accelerators and rent %2 more at the peak: about %3 over %n month(s).</source>
        <translation>
            <numerusform>Own %1 accelerators and rent %2 more at the peak: about %3 over %n month.</numerusform>
            <numerusform>Own %1 accelerators and rent %2 more at the peak: about %3 over %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This scenario only rents: %1 over %n month(s).</source>
        <translation>
            <numerusform>This scenario only rents: %1 over %n month.</numerusform>
            <numerusform>This scenario only rents: %1 over %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is reserved for %n month(s) beyond the horizon: a further %2 is owed, and is not in the costs.</source>
        <translation>
            <numerusform>%1 is reserved for %n month beyond the horizon: a further %2 is owed, and is not in the costs.</numerusform>
            <numerusform>%1 is reserved for %n months beyond the horizon: a further %2 is owed, and is not in the costs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Owning %1 accelerators beats renting on demand: about %2 over %n month(s).</source>
        <translation>
            <numerusform>Owning %1 accelerators beats renting on demand: about %2 over %n month.</numerusform>
            <numerusform>Owning %1 accelerators beats renting on demand: about %2 over %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The words or the price leave %n line(s) in doubt, from %1.</source>
        <translation>
            <numerusform>The words or the price leave %n line in doubt, from %1.</numerusform>
            <numerusform>The words or the price leave %n lines in doubt, from %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n optic(s)</source>
        <translation>
            <numerusform>%n optic</numerusform>
            <numerusform>%n optics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fibre(s)</source>
        <translation>
            <numerusform>%n fibre</numerusform>
            <numerusform>%n fibres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s)</source>
        <translation>
            <numerusform>%n cable</numerusform>
            <numerusform>%n cables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to complete %n compute link(s)</source>
        <translation>
            <numerusform>%1 to complete %n compute link</numerusform>
            <numerusform>%1 to complete %n compute links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not shown here, but under Comparison: %n lower-ranked scenario(s).</source>
        <translation>
            <numerusform>Not shown here, but under Comparison: %n lower-ranked scenario.</numerusform>
            <numerusform>Not shown here, but under Comparison: %n lower-ranked scenarios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>As quoted, over %n month(s)</source>
        <translation>
            <numerusform>As quoted, over %n month</numerusform>
            <numerusform>As quoted, over %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more, listed above the signatures.</source>
        <translation>
            <numerusform>And %Ln more, listed above the signatures.</numerusform>
            <numerusform>And %Ln more, listed above the signatures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not printed: %Ln more row(s). The CSV and the workbook hold all.</source>
        <translation>
            <numerusform>Not printed: %Ln more row. The CSV and the workbook hold all.</numerusform>
            <numerusform>Not printed: %Ln more rows. The CSV and the workbook hold all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more of this kind.</source>
        <translation>
            <numerusform>And %Ln more of this kind.</numerusform>
            <numerusform>And %Ln more of this kind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 accelerators in %Ln rack(s)</source>
        <translation>
            <numerusform>%1 accelerators in %Ln rack</numerusform>
            <numerusform>%1 accelerators in %Ln racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 accelerators, rented or in %Ln rack(s),</source>
        <translation>
            <numerusform>%1 accelerators, rented or in %Ln rack,</numerusform>
            <numerusform>%1 accelerators, rented or in %Ln racks,</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The plan is not feasible: it has %Ln open error(s).</source>
        <translation>
            <numerusform>The plan is not feasible: it has %Ln open error.</numerusform>
            <numerusform>The plan is not feasible: it has %Ln open errors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The plan is feasible, with %Ln warning(s).</source>
        <translation>
            <numerusform>The plan is feasible, with %Ln warning.</numerusform>
            <numerusform>The plan is feasible, with %Ln warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 take %2 of cash over %n month(s).</source>
        <translation>
            <numerusform>%1 take %2 of cash over %n month.</numerusform>
            <numerusform>%1 take %2 of cash over %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln node(s), as %1.</source>
        <translation>
            <numerusform>On %Ln node, as %1.</numerusform>
            <numerusform>On %Ln nodes, as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1x %2, %n-month commitment</source>
        <translation>
            <numerusform>%1x %2, %n-month commitment</numerusform>
            <numerusform>%1x %2, %n-month commitment</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A cluster of %Ln GPU(s)</source>
        <translation>
            <numerusform>A cluster of %Ln GPU</numerusform>
            <numerusform>A cluster of %Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s) compared</source>
        <translation>
            <numerusform>%n scenario compared</numerusform>
            <numerusform>%n scenarios compared</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 + %Ln alike</source>
        <translation>
            <numerusform>%1 + %Ln alike</numerusform>
            <numerusform>%1 + %Ln alike</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not drawn: %Ln more layout(s), which the rack sheets show.</source>
        <translation>
            <numerusform>Not drawn: %Ln more layout, which the rack sheets show.</numerusform>
            <numerusform>Not drawn: %Ln more layouts, which the rack sheets show.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s) alike; the figures are those of one, and the names those in %1.</source>
        <translation>
            <numerusform>%Ln rack alike; the figures are those of one, and the names those in %1.</numerusform>
            <numerusform>%Ln racks alike; the figures are those of one, and the names those in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Even %n more node(s) would not meet the demand of month %1. Give a number of nodes.</source>
        <translation>
            <numerusform>Even %n more node would not meet the demand of month %1. Give a number of nodes.</numerusform>
            <numerusform>Even %n more nodes would not meet the demand of month %1. Give a number of nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n more node(s): %1</source>
        <translation>
            <numerusform>With %n more node: %1</numerusform>
            <numerusform>With %n more nodes: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more CDU(s)</source>
        <translation>
            <numerusform>%n more CDU</numerusform>
            <numerusform>%n more CDUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more switch(es)</source>
        <translation>
            <numerusform>%n more switch</numerusform>
            <numerusform>%n more switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack(s) go live</source>
        <translation>
            <numerusform>%n rack goes live</numerusform>
            <numerusform>%n racks go live</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is after the horizon of %n month(s), so it is checked but not costed.</source>
        <translation>
            <numerusform>This is after the horizon of %n month, so it is checked but not costed.</numerusform>
            <numerusform>This is after the horizon of %n months, so it is checked but not costed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file gives up to %1 for each of %n power port(s). That is often a supply’s rating, not the draw.</source>
        <translation>
            <numerusform>The file gives up to %1 for each of %n power port. That is often a supply’s rating, not the draw.</numerusform>
            <numerusform>The file gives up to %1 for each of %n power ports. That is often a supply’s rating, not the draw.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The plan has %n open error(s). These files describe it as it stands.</source>
        <translation>
            <numerusform>The plan has %n open error. These files describe it as it stands.</numerusform>
            <numerusform>The plan has %n open errors. These files describe it as it stands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No cable or optic of the project fits %n link(s), whose medium is left empty.</source>
        <translation>
            <numerusform>No cable or optic of the project fits %n link, whose medium is left empty.</numerusform>
            <numerusform>No cable or optic of the project fits %n links, whose medium is left empty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) before go-live</source>
        <translation>
            <numerusform>%n month before go-live</numerusform>
            <numerusform>%n months before go-live</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lasts %n month(s)</source>
        <translation>
            <numerusform>Lasts %n month</numerusform>
            <numerusform>Lasts %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Capacity lasts all %n month(s)</source>
        <translation>
            <numerusform>Capacity lasts all %n month</numerusform>
            <numerusform>Capacity lasts all %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n phase(s)</source>
        <translation>
            <numerusform>%n phase</numerusform>
            <numerusform>%n phases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n selected rack(s)</source>
        <translation>
            <numerusform>The %n selected rack</numerusform>
            <numerusform>The %n selected racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n file to %1.</numerusform>
            <numerusform>Wrote %n files to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n more scenario(s).</source>
        <translation>
            <numerusform>Not shown: %n more scenario.</numerusform>
            <numerusform>Not shown: %n more scenarios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to buy; %2 in %n rack(s)</source>
        <translation>
            <numerusform>%1 to buy; %2 in %n rack</numerusform>
            <numerusform>%1 to buy; %2 in %n racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <translation>
            <numerusform>Copied %Ln row.</numerusform>
            <numerusform>Copied %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table “%1” may have at most %n row(s).</source>
        <translation>
            <numerusform>The table “%1” may have at most %n row.</numerusform>
            <numerusform>The table “%1” may have at most %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more row(s).</source>
        <translation>
            <numerusform>The same goes for %n more row.</numerusform>
            <numerusform>The same goes for %n more rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First mend %n overloaded rack(s)</source>
        <translation>
            <numerusform>First mend %n overloaded rack</numerusform>
            <numerusform>First mend %n overloaded racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1, on %n feed(s).</source>
        <translation>
            <numerusform>Of %1, on %n feed.</numerusform>
            <numerusform>Of %1, on %n feeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack(s) would take up to %1 feeds; the site brings %2 to a rack.</source>
        <translation>
            <numerusform>%n rack would take up to %1 feeds; the site brings %2 to a rack.</numerusform>
            <numerusform>%n racks would take up to %1 feeds; the site brings %2 to a rack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 costs less: about %2 over %n month(s).</source>
        <translation>
            <numerusform>%1 costs less: about %2 over %n month.</numerusform>
            <numerusform>%1 costs less: about %2 over %n months.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::WorkloadForm</name>
    <message numerus="yes">
        <source>%1 (%n set)</source>
        <translation>
            <numerusform>%1 (%n set)</numerusform>
            <numerusform>%1 (%n set)</numerusform>
        </translation>
    </message>
</context>
</TS>
