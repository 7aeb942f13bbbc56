# Poppler's binding needs QtGui (though no display), which the rest of the model does without.
pkg_check_modules(Poppler REQUIRED IMPORTED_TARGET poppler-qt6)
find_package(ZLIB REQUIRED)

add_library(model_import_pdf STATIC words.cpp words.h)
target_link_libraries(model_import_pdf PUBLIC model_core PRIVATE PkgConfig::Poppler Qt6::Gui ZLIB::ZLIB)
