# Annotations around the type of a foreign def or its codomain are seen through.
import Base
def f() -> {IO(Unit) : Type}:
  import "a.c"
