hoshi_layer(engine)
