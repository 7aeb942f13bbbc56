rackreckon_library(model_fabric USES model_plan)
target_link_libraries(model_fabric PRIVATE Eigen3::Eigen)
# With position-independent code, GCC would otherwise inline none of the small functions that the inner loops call.
target_compile_options(model_fabric PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
