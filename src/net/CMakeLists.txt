hoshi_layer(net)
target_link_libraries(layer_net PRIVATE ZLIB::ZLIB)
