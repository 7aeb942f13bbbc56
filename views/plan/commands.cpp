#include "views/plan/commands.h"

#include "model/decide/filling.h"
#include "views/widgets/basics.h"
#include "views/widgets/fabriccommand.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QMenu>

namespace rr {

namespace {
constexpr int mostAtOnce = 5000;
constexpr double zoomStep = 1.3;
} // namespace

PlanCommands::PlanCommands(Document& document, Canvas& canvas)
    : QObject(&canvas), m_document(document), m_canvas(canvas) {
    defineEditing();
    defineMoving();
    defineViewing();
    const std::pair<const char*, QString> tips[] = {
        {"front", tr("Show the racks from the cold aisle, with their accelerators.")},
        {"rear", tr("Show the racks from the hot aisle, with their power supplies.")},
        {"byKind", tr("Nodes are blue, switches green and storage yellow.")},
        {"byLoad", tr("Darker racks are nearer their power limit: yellow above 90%, red over it.")},
        {"completeFabric", tr("Add the switches that are missing to join every node.")},
        {"fit", tr("Show every rack.")}};
    for (const auto& [name, tip] : tips) action(name)->setToolTip(tip);
    canvas.installEventFilter(this);
    canvas.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&canvas, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        QMenu menu(&m_canvas);
        for (QAction* each : std::as_const(m_edit)) menu.addAction(each ? each : menu.addSeparator());
        menu.exec(m_canvas.viewport()->mapToGlobal(at));
    });
    connect(&canvas, &Canvas::activated, this, &PlanCommands::rename);
    connect(&document, &Document::selectionChanged, this, &PlanCommands::followSelection);
    followSelection();
}

QAction* PlanCommands::define(const char* name, const QString& text, const QList<QKeySequence>& keys,
                              std::function<void()> run) {
    QAction* defined = makeAction(this, text, keys, std::move(run));
    defined->setObjectName(name);
    m_canvas.addAction(defined);
    return defined;
}

void PlanCommands::keepToCanvas(QAction* action) {
    if (action->isSeparator()) return;
    for (const QKeySequence& keys : action->shortcuts()) m_canvasKeys.insert(keys, action);
    action->setText(action->text() + u'\t' + action->shortcut().toString(QKeySequence::NativeText));
    action->setShortcuts(QList<QKeySequence>());
}

bool PlanCommands::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return QObject::eventFilter(watched, event);
    const auto* key = static_cast<QKeyEvent*>(event);
    QAction* action =
        m_canvasKeys.value(QKeyCombination(key->modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key->key())));
    if (action && action->isEnabled()) action->trigger();
    return action != nullptr;
}

void PlanCommands::defineEditing() {
    const auto copy = [this] {
        m_clip = copyOf(m_document.project(), m_document.scenarioId(), m_document.selection());
        followSelection();
    };
    QAction* cut = define("cut", tr("Cu&t"), {QKeySequence::Cut}, [this, copy] {
        copy();
        remove(tr("Cut"));
    });
    QAction* copying = define("copy", tr("&Copy"), {QKeySequence::Copy}, copy);
    QAction* paste = define("paste", tr("&Paste"), {QKeySequence::Paste},
                            [this] { m_document.report(pasteClip(tr("Paste"), m_clip, 1)); });
    QAction* duplicating = define("duplicate", tr("&Duplicate…"), {Qt::CTRL | Qt::Key_D}, [this] { duplicate(); });
    QAction* more =
        define("addMore", tr("Add &more of these…"), {Qt::CTRL | Qt::Key_M}, [this] { addMoreLikeSelection(); });
    QAction* renaming = define("rename", tr("Re&name…"), {Qt::Key_F2}, [this] { rename(); });
    QAction* removing =
        define("delete", tr("De&lete"), {QKeySequence::Delete, Qt::Key_Backspace}, [this] { remove(tr("Delete")); });
    QAction* all = define("selectAll", tr("Select &all racks"), {QKeySequence::SelectAll}, [this] {
        const QList<RackId> racks = m_document.shownScenario().racks.keys();
        m_document.select({.racks = {racks.begin(), racks.end()}});
    });
    QAction* none = define("selectNone", tr("Select n&othing"), {Qt::Key_Escape}, [this] { m_document.select({}); });
    QAction* completing = define("completeFabric", tr("Complete the fa&bric"), {}, [this] {
        if (addMissingSwitches(m_document)) m_canvas.reveal();
    });
    m_edit = {cut, copying, paste, duplicating, more, completing, nullptr, renaming, removing, nullptr, all, none};
    m_needSelection = {cut, copying, duplicating, more, renaming, removing, none};
    // These keys mean something else in a list or a form, and nothing should be deleted from a distance.
    for (QAction* local : {cut, removing, all, none}) keepToCanvas(local);
}

void PlanCommands::defineMoving() {
    const std::tuple<Direction, Qt::Key, QString, QString, QString> directions[] = {
        {Direction::Up, Qt::Key_Up, tr("Move up"), tr("Select above"), tr("Also select above")},
        {Direction::Down, Qt::Key_Down, tr("Move down"), tr("Select below"), tr("Also select below")},
        {Direction::Left, Qt::Key_Left, tr("Move left"), tr("Select to the left"), tr("Also select to the left")},
        {Direction::Right, Qt::Key_Right, tr("Move right"), tr("Select to the right"), tr("Also select to the right")}};
    auto* menu = new QMenu(tr("Mo&ve and select"), &m_canvas);
    QList<QAction*> selecting;
    QList<QAction*> extending;
    for (const auto& [each, key, moveText, selectText, extendText] : directions) {
        const Direction direction = each;
        menu->addAction(define("move", moveText, {key}, [this, direction] {
            if (m_document.selection().isEmpty()) return step(direction, false);
            m_document.report(m_document.apply(tr("Move"), nudged(m_document, direction)));
            m_canvas.reveal();
        }));
        selecting.append(define("select", selectText, {Qt::CTRL | key}, [this, direction] { step(direction, false); }));
        extending.append(define("extend", extendText, {Qt::SHIFT | key}, [this, direction] { step(direction, true); }));
    }
    for (const QList<QAction*>& group : {selecting, extending}) {
        menu->addSeparator();
        menu->addActions(group);
    }
    for (QAction* local : menu->actions()) keepToCanvas(local);
    m_edit.append(menu->menuAction());
}

void PlanCommands::defineViewing() {
    const auto exclusive = [this](const QList<QAction*>& actions) {
        auto* group = new QActionGroup(this);
        for (QAction* each : actions) group->addAction(each)->setCheckable(true);
        actions.first()->setChecked(true);
        return actions + QList<QAction*>{nullptr};
    };
    m_view =
        exclusive({define("front", tr("&Front"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
                          [this] { m_canvas.setFace(Face::Front); }),
                   define("rear", tr("&Rear"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
                          [this] { m_canvas.setFace(Face::Rear); })}) +
        exclusive({define("byKind", tr("Colour by &kind"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K},
                          [this] { m_canvas.setColourBy(ColourBy::Kind); }),
                   define("byLoad", tr("Colour by &load"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
                          [this] { m_canvas.setColourBy(ColourBy::Load); })}) +
        QList{define("zoomIn", tr("Zoom &in"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal},
                     [this] {
                         m_canvas.zoomBy(zoomStep);
                         m_canvas.reveal();
                     }),
              define("zoomOut", tr("Zoom &out"), {QKeySequence::ZoomOut}, [this] { m_canvas.zoomBy(1 / zoomStep); }),
              define("fit", tr("Fit &all racks"), {Qt::CTRL | Qt::Key_0}, [this] { m_canvas.fit(); })};
}

void PlanCommands::followSelection() {
    for (QAction* each : std::as_const(m_needSelection)) each->setEnabled(!m_document.selection().isEmpty());
    action("paste")->setEnabled(!m_clip.isEmpty());
}

RackId PlanCommands::selectedRack() const {
    const Selection& selection = m_document.selection();
    if (!selection.racks.isEmpty()) return std::ranges::min(selection.racks);
    return selection.devices.isEmpty() ? RackId()
                                       : rackHolding(m_document.scenario(), std::ranges::min(selection.devices))->id;
}

Result<void> PlanCommands::addCount(const PartId& id, int count) {
    const Part* listed = m_document.catalog().find(id);
    const Part part = m_document.project().parts.value(id, listed ? *listed : Part());
    Result<Edited> edited =
        m_document.edited([&](PlanEditor& editor) { return addMany(editor, id, count, selectedRack()); });
    if (edited && !part.standsOnFloor()) {
        // Select what was asked for, not the racks that came with it.
        for (const RackId rack : std::exchange(edited->added.racks, {})) {
            for (const Device& device :
                 edited->project.scenario(m_document.scenarioId()).racks.constFind(rack)->devices) {
                if (device.part == id) edited->added.devices.insert(device.id);
            }
        }
    }
    const QString text =
        count == 1 ? tr("Add %1").arg(part.name) : tr("Add %1 × %2").arg(QString::number(count), part.name);
    return m_document.apply(text, edited).map([this] { m_canvas.reveal(); });
}

void PlanCommands::add(const PartId& part) {
    m_document.report(addCount(part, 1));
}

void PlanCommands::addSeveral(const PartId& id) {
    const Part* listed = m_document.catalog().find(id);
    const QString name = m_document.project().parts.value(id, listed ? *listed : Part()).name;
    askForCount(&m_canvas, tr("Add several"),
                tr("How many of “%1”? Racks are filled within their limits, and added as needed.").arg(name), 4,
                mostAtOnce, tr("Add"), [&](int count) { return addCount(id, count); });
}

void PlanCommands::addMoreLikeSelection() {
    const Selection& selection = m_document.selection();
    const Rack rack = m_document.scenario().racks[selectedRack()];
    addSeveral(selection.racks.isEmpty() ? rack.devices[std::ranges::min(selection.devices)].part : rack.part);
}

Result<void> PlanCommands::pasteClip(const QString& text, const Clip& clip, int times) {
    const Result<Edited> edited =
        m_document.edited([&](PlanEditor& editor) { return paste(editor, clip, selectedRack(), times); });
    return m_document.apply(text, edited).map([this] { m_canvas.reveal(); });
}

void PlanCommands::duplicate() {
    const Clip clip = copyOf(m_document.project(), m_document.scenarioId(), m_document.selection());
    const QString prompt = clip.racks.size() == 1 && clip.devices.isEmpty()
                               ? tr("How many copies of rack %1, with all that is in it?").arg(clip.racks.first().name)
                               : tr("How many copies of the selection?");
    const int most = std::max<int>(1, mostAtOnce / std::max<qsizetype>(1, clip.racks.size() + clip.devices.size()));
    askForCount(&m_canvas, tr("Duplicate"), prompt, 1, most, tr("Duplicate"),
                [&](int times) { return pasteClip(tr("Duplicate"), clip, times); });
}

void PlanCommands::rename() {
    const Selection selection = m_document.selection();
    if (selection.size() != 1) {
        m_document.report(fail(Text::tr("Select one rack or device to rename.")));
        return;
    }
    Rack rack = m_document.scenario().racks[selectedRack()];
    Device device = selection.devices.isEmpty() ? Device() : rack.devices[*selection.devices.cbegin()];
    QString& name = device.id ? device.name : rack.name;
    askForText(&m_canvas, tr("Rename"), tr("New name for %1").arg(name), name, tr("Rename"), [&](const QString& typed) {
        name = typed;
        return m_document.apply(tr("Rename"), m_document.edited([&](PlanEditor& editor) {
            return device.id ? editor.update(device, rack.id) : editor.updateRack(rack);
        }));
    });
}

void PlanCommands::remove(const QString& text) {
    m_document.report(m_document.apply(
        text, m_document.edited([&](PlanEditor& editor) { return editor.remove(m_document.selection()); })));
}

void PlanCommands::step(Direction direction, bool extend) {
    Selection selection = m_document.selection();
    const bool cursorHolds =
        selection.racks.intersects(m_cursor.racks) || selection.devices.intersects(m_cursor.devices);
    if (!cursorHolds) {
        m_cursor = !selection.racks.isEmpty()     ? Selection{.racks = {selectedRack()}}
                   : !selection.devices.isEmpty() ? Selection{.devices = {std::ranges::min(selection.devices)}}
                                                  : Selection();
    }
    m_cursor = neighbourOf(m_document.shownScenario(), m_cursor, direction);
    m_document.select(extend ? Selection{selection.racks + m_cursor.racks, selection.devices + m_cursor.devices}
                             : m_cursor);
    m_canvas.reveal();
}

} // namespace rr
