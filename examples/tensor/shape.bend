# Shapes: the size of each axis, outermost first.

import Base

def product(dims: List<&2, Nat>) -> Nat:
  match dims:
    case []:
      1n
    case size <> inner:
      Nat.mul(size, product(inner))

# The count is stored so that it is computed once. The last field is a proof, so no shape can have a wrong count.
type Shape is Data:
  Shape{dims: List<&2, Nat>, count: Nat, exact: {count == product(dims) : Nat}}

def of(+dims: List<&2, Nat>) -> Shape:
  Shape{dims, product(dims), {==}}

def dims(shape: Shape) -> List<&2, Nat>:
  Shape{sizes, cells, exact} = shape
  sizes

def count(shape: Shape) -> Nat:
  Shape{sizes, cells, exact} = shape
  cells

def count_is_product(shape: Shape) -> {count(shape) == product(dims(shape)) : Nat}:
  Shape{sizes, cells, exact} = shape
  exact
