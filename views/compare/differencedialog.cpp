#include "views/compare/differencedialog.h"

#include "model/report/comparisontables.h"
#include "views/widgets/basics.h"
#include "views/widgets/tableview.h"
#include "views/widgets/tabs.h"

#include <QComboBox>
#include <QDialog>

namespace rr {

void showDifference(const Ranking& comparison, const QList<ScenarioId>& pair, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Difference between two scenarios").toString());
    dialog.resize(900, 600);
    QHBoxLayout* choices = row();
    QList<QComboBox*> pickers;
    for (const Text& label : {Text::tr("From", "one scenario to another"), Text::tr("to", "one scenario to another")}) {
        auto* picker = new QComboBox;
        picker->setAccessibleName(label.toString());
        picker->setToolTip(plainTip(Text::tr("A change is the second scenario’s value less the first’s.").toString()));
        for (const Contender& entry : comparison.entries) picker->addItem(entry.name());
        picker->setCurrentIndex(std::min(static_cast<int>(pickers.size()), picker->count() - 1));
        if (const Contender* wanted = comparison.find(pair.value(pickers.size())))
            picker->setCurrentIndex(static_cast<int>(wanted - comparison.entries.constData()));
        pickers.append(picker);
        choices->addWidget(makeLabel(label.toString(), TypeSize::Body, false, QPalette::PlaceholderText));
        choices->addWidget(picker, 1);
    }
    auto* tabs = new Tabs;
    QList<TableView*> views;
    const auto refill = [&] {
        const QList<Table> tables = differenceTables(*comparison.entries[pickers[0]->currentIndex()].results,
                                                     *comparison.entries[pickers[1]->currentIndex()].results);
        for (int index = 0; index < tables.size(); ++index) {
            if (index == views.size()) tabs->addTab({}, views.emplace_back(new TableView));
            views[index]->setTable(tables[index]);
            views[index]->setAccessibleName(tables[index].title.toString());
            tabs->setTabTitle(
                index, Text::tr("%1 (%2)").arg(tables[index].title).arg(qint64{tables[index].rows.size()}).toString());
        }
    };
    refill();
    const auto filled =
        std::ranges::find_if(views, [](const TableView* view) { return view->model()->rowCount() > 0; });
    if (filled != views.end()) tabs->showTab(static_cast<int>(filled - views.begin()));
    for (QComboBox* picker : std::as_const(pickers))
        QObject::connect(picker, &QComboBox::currentIndexChanged, &dialog, refill);

    QHBoxLayout* footer = row();
    footer->addWidget(makeNote(Text::tr("Only what differs is listed.").toString()), 1);
    footer->addWidget(makeButton(Text::tr("Close").toString(), &dialog, [&dialog] { dialog.accept(); }));
    QVBoxLayout* layout = column(&dialog, 12, 16);
    layout->addLayout(choices);
    layout->addWidget(tabs, 1);
    layout->addLayout(footer);
    dialog.exec();
}

} // namespace rr
