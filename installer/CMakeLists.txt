set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/rackreckon)
set(onFreedesktop OFF)
if(UNIX AND NOT APPLE)
    set(onFreedesktop ON)
endif()

# A Qt outside the system's folders is still found after the installation.
set_target_properties(rackreckon rackreckon-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS rackreckon rackreckon-cli)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/rackreckon
    FILES_MATCHING PATTERN "offer-*")
if(onFreedesktop)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/rackreckon.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES rackreckon-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME rackreckon.xml)
endif()
install(CODE "
    set(cli \"$<TARGET_FILE:rackreckon-cli>\")
    set(templates \"${CMAKE_CURRENT_SOURCE_DIR}\")
    set(stage \"${CMAKE_CURRENT_BINARY_DIR}/stage\")
    set(version ${PROJECT_VERSION})
    set(onFreedesktop ${onFreedesktop})
    set(bin \"${CMAKE_INSTALL_BINDIR}\")
    set(data \"${CMAKE_INSTALL_DATADIR}\")
    set(man \"${CMAKE_INSTALL_MANDIR}\")
    set(doc \"${CMAKE_INSTALL_DOCDIR}\")")
install(SCRIPT Generated.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME rackreckon)
set(CPACK_PACKAGE_CONTACT "The Rackreckon contributors <rackreckon@example.invalid>" CACHE STRING "Who made the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for planning and buying AI clusters")
set(CPACK_PACKAGE_DESCRIPTION "Rackreckon reads vendors' quotes as they came, racks and wires each one, and
prices what each leaves out. It says which offer runs a workload, fits the
room and costs least. It has a window and a command line, and works offline.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see: plugins, a font, and Qt's own German words.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6, fonts-dejavu-core, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, qt6-wayland, shared-mime-info")
include(CPack)
