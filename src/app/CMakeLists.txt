pkg_check_modules(APP_LIBRARIES REQUIRED IMPORTED_TARGET jansson libedit)

hoshi_layer(app)
target_link_libraries(layer_app PUBLIC hoshi_static PkgConfig::APP_LIBRARIES)

add_executable(hoshi main.c)
target_link_libraries(hoshi PRIVATE layer_app)
set_target_properties(hoshi PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
