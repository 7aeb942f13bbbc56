#pragma once

#include "views/compare/comparisons.h"

#include <QSlider>

namespace rr {

/// One what-if slider with its label, its value, and a mark wherever the winner changes.
class DialSlider : public QSlider {
    Q_OBJECT

public:
    struct Mark {
        double value = 0;
        QString label{};
    };

    /// Moves the what-if of `comparisons`.
    explicit DialSlider(Comparisons& comparisons, QWidget* parent = nullptr);

    const Dial& dial() const { return m_dial; }
    const QList<Mark>& marks() const { return m_marks; }
    /// Shows the value that is being tried, or else the dial’s own.
    void setDial(Dial dial, Currency currency);
    /// Marks those of its own lever. If they are `stale`, they are drawn faint.
    void showSwitchOvers(const QList<SwitchOver>& switchOvers, const Project& project, bool stale);
    /// Magnifies it, type and all.
    void setScale(double scale);
    /// Where a value lies on the track.
    QPoint pointOf(double value) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void typingWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// Gives the caption a second line if it needs one.
    void fitCaption();
    /// These are before magnifying.
    int room() const;
    int roomBesideValue() const;
    QRectF track() const;
    QPointF placeOf(double value) const;
    double valueAt(int position) const;

    Comparisons& m_comparisons;
    Dial m_dial;
    QString m_shownValue;
    QList<Mark> m_marks;
    bool m_tried = false;
    bool m_stale = false;
    double m_scale = 1;
    int m_captionHeight = 0;
    int m_positionAtPress = 0;
};

} // namespace rr
