#pragma once

#include "model/core/text.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rr {

/// The remarks under a verdict: as many whole ones as fit on two lines, and a button for the rest. The two lines are
/// always kept, so that what is below stays still while a slider rewords them.
class RemarksView : public QWidget {
    Q_OBJECT

public:
    explicit RemarksView(QWidget* parent = nullptr);

    /// The most pressing first.
    void setRemarks(const std::vector<Text>& remarks);

signals:
    void unfolded(bool all);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    qsizetype fittingIn(int room) const;
    void refit();

    QStringList m_remarks;
    bool m_showsAll = false;
    QLabel* m_words;
    QPushButton* m_more;
};

} // namespace rr
