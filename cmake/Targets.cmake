# How every target is compiled. Two precompiled headers are shared by all targets, and sources are compiled and
# linted in batches, so names in anonymous namespaces must be unique within a folder.

set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile sources in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "Sources in a batch")
# moc reads only headers, so it need not wait for the libraries that a target uses.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# With the compiler's own macros, moc tries to parse the standard library's concepts, and fails.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

# GCC reuses a precompiled header only under the same definitions, so these hold for every target alike.
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH RACKRECKON_VERSION="${PROJECT_VERSION}")
if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${RACKRECKON_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra $<$<BOOL:${RACKRECKON_WERROR}>:-Werror>)
endif()
include_directories(${PROJECT_SOURCE_DIR})

set(standard_headers <algorithm> <cmath> <functional> <map> <memory> <optional> <variant> <vector> <tl/expected.hpp>)
set(core_headers <QCoreApplication> <QHash> <QList> <QLocale> <QMap> <QSet> <QString> <QStringList>)
set(widget_headers <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout> <QLabel> <QLineEdit>
    <QMouseEvent> <QPainter> <QPushButton> <QStyledItemDelegate> <QTreeWidget> <QWidget>)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
add_library(pch_core OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(pch_core PRIVATE Qt6::Core tl::expected)
target_precompile_headers(pch_core PRIVATE ${standard_headers} ${core_headers})
add_library(pch_widgets OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(pch_widgets PRIVATE Qt6::Widgets tl::expected)
target_precompile_headers(pch_widgets PRIVATE ${standard_headers} ${core_headers} ${widget_headers})

# For folders whose code is not in any inner loop: it compiles in three fifths of the time.
macro(rackreckon_optimise_lightly)
    add_compile_options($<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
endmacro()

# Gives a target every source in the current folder. WIDGETS selects the larger precompiled header; MOC runs moc.
function(rackreckon_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS;MOC" "WITHOUT" "USES")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    if(arg_WITHOUT)
        list(FILTER sources EXCLUDE REGEX "/${arg_WITHOUT}$")
    endif()
    target_sources(${target} PRIVATE ${sources})
    target_link_libraries(${target} PUBLIC Qt6::Core tl::expected ${arg_USES})
    if(arg_WIDGETS)
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
        target_precompile_headers(${target} REUSE_FROM pch_widgets)
    else()
        target_precompile_headers(${target} REUSE_FROM pch_core)
    endif()
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC})
endfunction()

function(rackreckon_library target)
    add_library(${target} STATIC)
    rackreckon_sources(${target} ${ARGN})
endfunction()

function(rackreckon_program target)
    add_executable(${target})
    rackreckon_sources(${target} ${ARGN})
endfunction()
