# A body in parentheses must obey B8 even in a row that ends up nowhere.
import Base
def f(+x: Nat) -> Nat:
  match x:
    case y: y
    case _: (match 1n: case z: z)
