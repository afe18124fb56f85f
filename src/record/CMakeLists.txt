hoshi_layer(record)
target_link_libraries(layer_record PRIVATE PkgConfig::UCHARDET Iconv::Iconv)
