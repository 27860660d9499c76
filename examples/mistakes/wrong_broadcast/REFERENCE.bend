# What broadcasting a column means, according to the reference tensor evaluator.

import Base
import rebend-tensor@1.0.0.0/tensor.bend as Ref
import ./column.bend as Column

def reference(+column: List<&2, F32>, width: Nat) -> Maybe<&2, Ref.Tensor>:
  +rows = List.length(&2, F32, column)
  Ref.broadcast_to(Ref.Tensor{[rows, 1n], column}, [rows, width])

# Binds Column.expected, so a proof that uses it is refuted at that step.
law expected_is_reference_cell:
  for +column: List<&2, F32>
  for +width: Nat
  for +index: Nat
  for inside: {Nat.is_lt(index, Column.size(column, width)) == True{} : Bool}
  {Column.expected(column, width, index) == Maybe.default(&2, F32, Ref.cell(reference(column, width), index), 0.0)
    : F32}

# Compares whole tensors, so the report shows the first coordinate at which they differ.
law broadcast_is_reference:
  for +column: List<&2, F32>
  for +width: Nat
  {Some{Ref.Tensor{[List.length(&2, F32, column), width], Column.broadcast(column, width)}} == reference(column, width)
    : Maybe<&2, Ref.Tensor>}
