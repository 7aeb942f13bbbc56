#pragma once

#include "model/decide/timeline.h"

#include <QWidget>

namespace rr {

/// Capacity against demand. A click chooses a month, and so do the arrow keys and Enter.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    explicit TimelineView(QWidget* parent = nullptr);

    const Timeline& timeline() const { return m_timeline; }
    void setTimeline(const Timeline& timeline, const QString& subject);

signals:
    void monthChosen(int month);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    QString describe(int month) const;
    void moveCursorTo(int month);

    Timeline m_timeline;
    QString m_subject;
    int m_cursor = 1;
};

} // namespace rr
