#pragma once

#include <QTextBrowser>

namespace rr {

/// One page of the manual, set in the window's theme. It loads nothing but the manual's own images.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

    const QString& page() const { return m_page; }
    /// `link` is "cost.md", "cost.md#lines" or "#lines". False, changing nothing, if there is no such page.
    bool open(const QString& link);
    /// Marks every occurrence of the words.
    void mark(const QStringList& words);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void applyStyle();
    void fitImages();
    void scrollToHeading();

    QString m_page;
    /// The heading that stays at the top through a resize, until the reader scrolls.
    QString m_anchor;
    QSize m_imagesFitted;
};

} // namespace rr
