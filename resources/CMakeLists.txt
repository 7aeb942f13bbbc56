file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json *.svg *.csv *.sql *.xlsx)
add_library(resources STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(resources PRIVATE Qt6::Core)
qt_add_resources(resources data PREFIX / FILES ${files})

# The manual, for the window only. Its images are apart, so that an edit of a page compiles only the text again.
set(docs ${PROJECT_SOURCE_DIR}/docs)
file(GLOB pages CONFIGURE_DEPENDS ${docs}/*.md)
file(GLOB_RECURSE images CONFIGURE_DEPENDS ${docs}/images/*.png ${docs}/images/*.svg)
add_library(manual STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(manual PRIVATE Qt6::Core)
qt_add_resources(manual manual_pages PREFIX /manual BASE ${docs} FILES ${pages})
qt_add_resources(manual manual_images PREFIX /manual BASE ${docs} FILES ${images})
