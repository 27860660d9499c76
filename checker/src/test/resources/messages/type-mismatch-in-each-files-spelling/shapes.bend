type Shape is Data:
  Dot{}

type Size is Data:
  Big{}

def grow(s: Shape) -> Size:
  s
