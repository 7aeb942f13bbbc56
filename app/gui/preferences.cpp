#include "app/gui/preferences.h"

#include "model/core/language.h"
#include "views/widgets/banner.h"
#include "views/widgets/basics.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace rr {

namespace {

constexpr char darkThemeKey[] = "darkTheme";

void addChoice(QMenu& menu, QActionGroup& group, const QString& text, bool chosen, std::function<void()> choose) {
    QAction* action = makeAction(&group, text, {}, std::move(choose));
    action->setCheckable(true);
    action->setChecked(chosen);
    menu.addAction(group.addAction(action));
}

} // namespace

void applyChosenTheme() {
    applyTheme(QSettings().value(darkThemeKey).toBool() ? Theme::dark() : Theme::light());
}

void addThemeChoices(QMenu& menu) {
    auto* group = new QActionGroup(&menu);
    for (const bool dark : {false, true}) {
        addChoice(menu, *group, (dark ? Text::tr("&Dark") : Text::tr("Li&ght")).toString(),
                  dark == (&theme() == &Theme::dark()), [dark] {
                      QSettings().setValue(darkThemeKey, dark);
                      applyChosenTheme();
                  });
    }
}

void addLanguageChoices(QMenu& menu, Banner& banner, const std::function<void()>& restart) {
    QMenu* choices = menu.addMenu(Text::tr("Lang&uage").toString());
    choices->setObjectName("languages");
    auto* group = new QActionGroup(choices);
    const QString running = chosenLanguage();
    for (const Language& language : QList<Language>{{{}, Text::tr("As the system").toString()}} + languages()) {
        const bool isTranslation = !language.code.isEmpty() && language.code != languages().first().code;
        addChoice(
            *choices, *group,
            isTranslation ? Text::tr("%1 (model-translated)").arg(language.name).toString() : language.name,
            language.code == running, [&banner, restart, running, code = language.code] {
                chooseLanguage(code);
                if (code == running)
                    return banner.say(Answer::Status::Good, Text::tr("The language stays as it is.").toString());
                banner.say(
                    Answer::Status::Warning,
                    Text::tr("The language changes at the next start. A restart brings you back to where you are.")
                        .toString(),
                    {{Text::tr("Restart now").toString(), restart}});
            });
        // So that the search over commands finds it by its English name too.
        if (!language.code.isEmpty())
            group->actions().constLast()->setToolTip(QLocale::languageToString(QLocale(language.code).language()));
    }
}

} // namespace rr
