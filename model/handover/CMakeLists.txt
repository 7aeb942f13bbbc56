pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)
rackreckon_library(model_handover USES model_report)
target_link_libraries(model_handover PRIVATE PkgConfig::Yaml)
