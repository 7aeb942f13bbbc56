#pragma once

#include "views/pdf/pages.h"

#include <QAbstractScrollArea>

namespace rr {

/// A printout's pages, one under another, at the width of the view.
class PagesView : public QAbstractScrollArea {
public:
    explicit PagesView(QWidget* parent = nullptr);

    const Printout& printout() const { return m_printout; }
    void setPrintout(const Printout& printout);
    /// In place of the pages.
    void setMessage(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double zoom() const;
    double pitch() const;
    void fitScrollBar();

    Printout m_printout;
    QString m_message;
};

} // namespace rr
