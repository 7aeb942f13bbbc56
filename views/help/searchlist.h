#pragma once

#include <QListWidget>

#include <functional>

class QLineEdit;

namespace rr {

/// Something that a search can find and carry out.
struct SearchEntry {
    QString title{};
    /// Where it is, or why it cannot be used.
    QString place{};
    /// At the right: its shortcut or its value.
    QString aside{};
    /// Searched too, with the least weight.
    QString text{};
    /// Empty if it cannot be used now.
    std::function<void()> run{};
    /// Among equal matches, the lowest comes first.
    int rank = 0;
};

/// The entries that hold every word of the query, whatever the case and accents, best first.
QList<SearchEntry> entriesMatching(const QList<SearchEntry>& entries, const QString& query);

/// The results of a search. The arrow keys and Enter work it from the line in which the query is typed.
class SearchList : public QListWidget {
    Q_OBJECT

public:
    explicit SearchList(QLineEdit& query, QWidget* parent = nullptr);

    void setEntries(const QList<SearchEntry>& entries);
    const QList<SearchEntry>& entries() const { return m_entries; }

signals:
    void chosen(const rr::SearchEntry& entry);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void choose();

    QList<SearchEntry> m_entries;
};

} // namespace rr
