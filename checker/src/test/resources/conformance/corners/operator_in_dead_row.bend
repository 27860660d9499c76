# An operator without a type is no error in a row that ends up nowhere.
import Base
def f(+x: Nat) -> Nat:
  match x:
    case y: y
    case _: x + x
