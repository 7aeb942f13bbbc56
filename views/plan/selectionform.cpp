#include "views/plan/selectionform.h"

#include "model/plan/edits.h"
#include "model/plan/phases.h"
#include "model/plan/placement.h"
#include "views/plan/partdialog.h"
#include "views/widgets/assumptionsform.h"
#include "views/widgets/basics.h"
#include "views/widgets/pricefield.h"

namespace rr {

namespace {

using Type = Parameter::Type;
constexpr int inspectorLabelWidth = 96;

Text nameHelp() {
    return Text::tr("It appears in findings, reports and the cable list, and must be unique.");
}

/// Builds the fields for one selection, which it keeps: a field that commits on losing focus must still edit what it
/// showed, though a click has already selected something else.
class SelectionFields {
public:
    SelectionFields(Document& document, Form& form)
        : m_document(&document), m_form(&form), m_selection(document.selection()) {}

    void addDeviceFields() const;
    void addRackFields() const;

private:
    struct Item {
        Rack rack;
        Device device;
    };
    using Read = std::function<Setting(const Item&)>;
    using Change = std::function<void(Item&, const Setting&)>;

    QList<Item> items() const;
    const Part& partOfItem(const Item& item) const {
        return partOf(m_document->project().parts, item.device.id ? item.device.part : item.rack.part);
    }
    void add(const Parameter& parameter, const Read& read, const Change& change) const;
    template <class Enum>
    void addChoice(const char* key, const Text& label, const Text& help, Enum& (*member)(Item&)) const;
    void addPartFields() const;
    void addPoolField() const;
    void addMonthFields() const;

    Document* m_document;
    Form* m_form;
    Selection m_selection;
    /// Every field asks for the items, and finding them walks the whole site; so the fields share the last answer.
    std::shared_ptr<std::pair<Racks, QList<Item>>> m_latest = std::make_shared<std::pair<Racks, QList<Item>>>();
};

QList<SelectionFields::Item> SelectionFields::items() const {
    const Scenario& scenario = m_document->scenario();
    auto& [racks, found] = *m_latest;
    if (racks.isSharedWith(scenario.racks)) return found;
    racks = scenario.racks;
    found.clear();
    for (const RackId id : m_selection.racks) {
        if (scenario.racks.contains(id)) found.append({scenario.racks[id], {}});
    }
    if (!m_selection.racks.isEmpty()) return found;
    for (const RackedDevice& each : looseDevices(scenario, m_selection)) found.append({*each.rack, *each.device});
    return found;
}

void SelectionFields::add(const Parameter& parameter, const Read& read, const Change& change) const {
    const auto common = [self = *this, read]() -> std::optional<Setting> {
        const QList<Item> all = self.items();
        const bool same = std::ranges::all_of(all, [&](const Item& item) { return read(item) == read(all.first()); });
        return same && !all.isEmpty() ? std::optional(read(all.first())) : std::nullopt;
    };
    m_form->add(parameter, common, [self = *this, change, label = parameter.label](const Setting& value) {
        const Result<Edited> edited = self.m_document->edited([&](PlanEditor& editor) -> Result<void> {
            for (Item& item : self.items()) {
                change(item, value);
                if (auto done =
                        item.device.id ? editor.update(item.device, item.rack.id) : editor.updateRack(item.rack);
                    !done)
                    return done;
            }
            return {};
        });
        return self.m_document->apply(Text::tr("Set %1").arg(label).toString(), edited);
    });
}

template <class Enum>
void SelectionFields::addChoice(const char* key, const Text& label, const Text& help, Enum& (*member)(Item&)) const {
    add(
        enumParameter<Enum>(key, label, help),
        [member](const Item& item) {
            Item copy = item;
            return nameOf(member(copy)).id;
        },
        [member](Item& item, const Setting& value) { member(item) = enumFrom<Enum>(value); });
}

void SelectionFields::addPartFields() const {
    const QList<Item> all = items();
    const PartId part = partOfItem(all.first()).id;
    if (std::ranges::any_of(all, [&](const Item& item) { return partOfItem(item).id != part; })) return;
    addPriceField(*m_form, *m_document, part);
    m_form->addRow(
        {}, makeButton(Text::tr("Edit this part…").toString(), m_form, [document = m_document, form = m_form, part] {
            editProjectPart(*document, part, form->window());
        }));
}

void SelectionFields::addPoolField() const {
    const QList<Item> all = items();
    const PartId part = all.first().device.part;
    if (std::ranges::any_of(all, [&](const Item& item) { return !item.device.pool || item.device.part != part; }))
        return;
    const Parameter pool{
        .key = "pool",
        .label = Text::tr("Pool"),
        .help = Text::tr(
            "Workloads are assigned to pools. Type another name to move these nodes into that pool, or into a new one."),
        .type = Type::Words};
    const auto nameOfPool = [self = *this]() -> std::optional<Setting> {
        QSet<PoolId> pools;
        for (const Item& item : self.items()) pools.insert(item.device.pool);
        return pools.size() == 1 ? std::optional<Setting>(self.m_document->scenario().pools[*pools.cbegin()].name)
                                 : std::nullopt;
    };
    m_form->add(pool, nameOfPool, [self = *this](const Setting& name) {
        return self.m_document->apply(Text::tr("Set the pool").toString(),
                                      self.m_document->edited([&](PlanEditor& editor) {
                                          return editor.moveToPool(self.m_selection, wordsOf(name));
                                      }));
    });
}

void SelectionFields::addDeviceFields() const {
    const QList<Item> all = items();
    const auto every = [&](const auto& holds) { return std::ranges::all_of(all, holds); };
    const Parts parts = m_document->project().parts;
    if (all.size() == 1) {
        add(
            {.key = "name", .label = Text::tr("Name"), .help = nameHelp(), .type = Type::Words},
            [](const Item& item) { return item.device.name; },
            [](Item& item, const Setting& name) { item.device.name = wordsOf(name); });
    }
    addPoolField();
    if (every([&](const Item& item) { return partOfItem(item).kind == PartKind::Switch; })) {
        addChoice<Network>("network", Text::tr("Network"), Text::tr("The network that this switch is wired into."),
                           [](Item& item) -> Network& { return item.device.network; });
        addChoice<SwitchRole>("role", Text::tr("Role"),
                              Text::tr("Leaves take the nodes, spines join leaves, and cores join spines."),
                              [](Item& item) -> SwitchRole& { return item.device.role; });
    }
    if (every([](const Item& item) { return item.device.position && item.device.tray == Tray::None; })) {
        if (all.size() == 1) {
            const Document* document = m_document;
            add(
                {.key = "unit",
                 .label = Text::tr("First unit"),
                 .help = Text::tr("The lowest unit number that it covers. Halves such as 2.5 are allowed."),
                 .allowed = {1, 100}},
                [document](const Item& item) { return firstUnitOf(document->project().parts, item.rack, item.device); },
                [document](Item& item, const Setting& unit) {
                    if (isSet(unit))
                        item.device.position->bottom =
                            bottomForFirstUnit(document->project().parts, item.rack, item.device, *numberOf(unit));
                });
        }
        addChoice<Face>("face", Text::tr("Mounted on"), Text::tr("The side of the rack that its front faces."),
                        [](Item& item) -> Face& { return item.device.position->face; });
        const auto could = [&](auto change) {
            return every([&](Item item) {
                item.rack.devices.clear();
                change(*item.device.position);
                return checkPlacement(parts, item.rack, item.device).has_value();
            });
        };
        if (could([](Position& at) { at.depth = Depth::Half; })) {
            addChoice<Depth>("depth", Text::tr("Depth"),
                             Text::tr("Two half-depth devices can share units, back to back."),
                             [](Item& item) -> Depth& { return item.device.position->depth; });
        }
        if (could([](Position& at) { at.width = Width::Left; })) {
            addChoice<Width>("width", Text::tr("Width"),
                             Text::tr("Two half-width devices can share units, side by side."),
                             [](Item& item) -> Width& { return item.device.position->width; });
        }
    }
    addPartFields();
}

void SelectionFields::addMonthFields() const {
    add(
        {.key = "first_month",
         .label = Text::tr("First month"),
         .help =
             Text::tr("The rack and all in it go live, and are paid for, in this month. Month 1 is the plan’s first."),
         .type = Type::Integer,
         .allowed = {1, latestMonth},
         .fallback = 1.0},
        [](const Item& item) { return static_cast<double>(item.rack.period.first); },
        [](Item& item, const Setting& month) {
            item.rack.period.first = static_cast<int>(numberOf(month).value_or(1));
        });
    add(
        {.key = "last_month",
         .label = Text::tr("Last month"),
         .help = Text::tr("The rack and all in it retire after this month, and bring their resale value in the next."),
         .type = Type::Integer,
         .allowed = {1, latestMonth},
         .whenUnset = Text::tr("kept")},
        [](const Item& item) {
            return item.rack.period.last ? Setting(static_cast<double>(*item.rack.period.last)) : Setting();
        },
        [](Item& item, const Setting& month) {
            item.rack.period.last = isSet(month) ? std::optional(static_cast<int>(*numberOf(month))) : std::nullopt;
        });
}

void SelectionFields::addRackFields() const {
    const QList<Item> all = items();
    if (all.size() == 1) {
        add(
            {.key = "name", .label = Text::tr("Name"), .help = nameHelp(), .type = Type::Words},
            [](const Item& item) { return item.rack.name; },
            [](Item& item, const Setting& name) { item.rack.name = wordsOf(name); });
    }
    if (std::ranges::all_of(all, [&](const Item& item) { return partOfItem(item).kind == PartKind::Rack; })) {
        addChoice<Redundancy>("redundancy", Text::tr("Feeds"),
                              Text::tr("The loss that the rack’s PDUs must survive at peak load."),
                              [](Item& item) -> Redundancy& { return item.rack.redundancy; });
    }
    addMonthFields();
    if (std::ranges::any_of(all, [&](const Item& item) { return partOfItem(item).kind == PartKind::Cdu; }))
        return addPartFields();
    add(
        {.key = "numbering",
         .label = Text::tr("U1 is at the"),
         .help = Text::tr("Changes the labels, not where anything is."),
         .type = Type::Choice,
         .choices = {{"bottom", Text::tr("Bottom")}, {"top", Text::tr("Top")}}},
        [](const Item& item) { return QString(item.rack.numberedFromTop ? "top" : "bottom"); },
        [](Item& item, const Setting& end) { item.rack.numberedFromTop = wordsOf(end) == u"top"; });
    addPartFields();
}

} // namespace

Form* makeSelectionForm(Document& document) {
    if (document.selection().isEmpty())
        return new AssumptionsForm(document, {Assumption::Group::Site, Assumption::Group::Operation},
                                   inspectorLabelWidth + 8);
    auto* form = new Form(document.project().currency, inspectorLabelWidth);
    const SelectionFields fields(document, *form);
    if (document.selection().racks.isEmpty()) {
        fields.addDeviceFields();
    } else {
        fields.addRackFields();
    }
    return form;
}

QStringList shapeOfSelectionForm(const Document& document) {
    QStringList shape;
    for (const RackId id : document.selection().racks) shape.append(QString::number(id.value));
    for (const DeviceId id : document.selection().devices) shape.append(QString::number(id.value));
    shape.sort();
    return shape;
}

} // namespace rr
