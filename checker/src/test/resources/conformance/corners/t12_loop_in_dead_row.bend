# T12 is not carried out in a row that ends up nowhere, nor in a dropped type.
import Base
def f(+x: Nat) -> Nat:
  match x:
    case y: y
    case _: (w => w(w))(w => w(w))
