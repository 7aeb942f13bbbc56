#pragma once

#include "model/core/language.h"
#include "model/report/answers.h"
#include "model/report/report.h"

#include <QPointF>
#include <QSizeF>

namespace rr {

enum class ReportKind { Decision, Plan, Racks, Request };
template <> const QList<Name>& namesOf<ReportKind>();

/// What a section is about. A reader chooses sections by it.
enum class ReportTopic {
    Summary,
    Comparison,
    Cost,
    Sensitivity,
    Offers,
    Workloads,
    Growth,
    Network,
    Power,
    Racks,
    Bill,
    Findings,
    Assumptions,
    Figures,
    Needs,
    SignOff,
};
template <> const QList<Name>& namesOf<ReportTopic>();

/// A vector picture, in pixels of 1/96 inch.
struct Drawing {
    /// A path, or with `text` one line whose baseline starts at the only point.
    struct Shape {
        QList<QPointF> points{};
        /// For each point: `m` moves to it, `l` draws a line to it, and three `c` make a cubic curve.
        QByteArray steps{};
        /// ARGB; zero is none.
        quint32 fill = 0;
        quint32 line = 0;
        /// Of the line, or of the type.
        double size = 0;
        QList<double> dashes{};
        QString text{};
        bool bold = false;
        /// What the text took in the font that it was laid out in.
        double width = 0;
    };

    QSizeF size{};
    QList<Shape> shapes{};
};

/// A report as it is printed, with every figure worded and every picture drawn. It refers to no project, catalog or
/// model, so a stored one always reads the same.
struct Dossier {
    struct Entry {
        QString text{};
        /// In small type beneath.
        QString detail{};
        Answer::Status status = Answer::Status::Plain;
        /// Shows the status as a shape too.
        bool marked = false;
    };
    struct Row {
        /// A band titles the rows that follow with its first entry.
        enum class Style { Usual, Heading, Band, Total };

        QList<Entry> entries{};
        Style style = Style::Usual;
    };
    struct Block {
        /// The rows of Facts, List and Pairs each hold a label and a value. Pairs stand beside their drawing, if any.
        /// A Matrix is a table whose columns after the first are equally wide.
        enum class Kind { Lead, Paragraph, Callout, Facts, List, Pairs, Table, Matrix, Picture, Signatures };

        Kind kind = Kind::Paragraph;
        QString title{};
        /// The words of the first three kinds; a note beneath the others.
        QString text{};
        QList<Row> rows{};
        /// For each column of a table, whether it is aligned right.
        QList<bool> numeric{};
        /// The column that is tinted, if any.
        int chosen = -1;
        Drawing drawing{};
    };
    struct Section {
        ReportTopic topic = ReportTopic::Summary;
        QString title{};
        QList<Block> blocks{};
        bool startsPage = false;

        /// Leaves out a block that has nothing to show.
        Section& operator<<(const Block& block);
    };

    ReportKind kind = ReportKind::Plan;
    /// The title, unless the letterhead has one.
    QString name{};
    /// The scenario, or what is compared.
    QString subject{};
    QDate date{};
    Letterhead letterhead{};
    /// The name under which it was frozen, if it was.
    QString frozenAs{};
    QList<Section> sections{};

    /// A vendor or a fitter must not read what was written for the board.
    bool takesTitle() const { return kind != ReportKind::Request; }
    bool takesNotes() const { return kind == ReportKind::Decision || kind == ReportKind::Plan; }
    QString title() const { return takesTitle() && !letterhead.title.isEmpty() ? letterhead.title : name; }
};

Dossier::Section sectionOn(ReportTopic topic);
Dossier::Block leadBlock(const Text& words);
Dossier::Block paragraphBlock(const Text& words);
Dossier::Block pictureBlock(const Text& title, Drawing drawing, const Text& note = {});
Dossier::Block pairsBlock(const Text& title, const QList<Figure>& figures);
Dossier::Block numberedBlock(const Text& title, const std::vector<Text>& items);
/// The columns that people see and that hold something. Rows past `most` are counted, not printed.
Dossier::Block tableBlock(Table table, const Text& note = {}, int most = 600);
/// The same with its rows gathered under the values of one column.
Dossier::Block bandedBlock(Table table, const QString& columnKey, const Text& note = {});
/// Worst first. Many of one code are counted rather than listed, but every reason for a waiver is given.
Dossier::Block findingsBlock(const Text& title, const QList<Finding>& findings, int mostOfACode = 4);

} // namespace rr
