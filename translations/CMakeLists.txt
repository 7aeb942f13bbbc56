# English is the source language; its file holds only the plural forms.
add_library(translations STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_lrelease(translations TS_FILES rackreckon_en.ts rackreckon_de.ts QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations i18n PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

set(collect Qt6::lupdate -silent -no-obsolete -locations none -I . app model views)
add_custom_target(update_translations
    COMMAND ${collect} -pluralonly -ts translations/rackreckon_en.ts
    COMMAND ${collect} -ts translations/rackreckon_de.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
