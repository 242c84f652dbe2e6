# The engine's sentences name the pearls by the labels white and black. On a field of dots they are:
white@dots: hollow
black@dots: solid
