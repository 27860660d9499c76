# What the library promises. PROOF.bend proves it.

import Base
import ./facts.bend as Facts
import ./shape.bend as Shape
import ./broadcast.bend as Broadcast
import ./storage.bend as Storage
import ./elementwise.bend as Elementwise
import ./reduce.bend as Reduce

# ---- Storage ----

law read_in_range_succeeds:
  for +tensor: Storage.Tensor
  for +index: Nat
  for inside: Facts.Less(index, Shape.product(Storage.dims(tensor)))
  Facts.Holds(Maybe.is_some(&2, F32, Storage.read(tensor, index)))

law put_changes_its_cell:
  for +tensor: Storage.Tensor
  for +index: Nat
  for +value: F32
  for readable: Facts.Holds(Maybe.is_some(&2, F32, Storage.read(tensor, index)))
  {Storage.read(Storage.put(tensor, index, value), index) == Some{value} : Maybe<&2, F32>}

law put_keeps_other_cells:
  for +tensor: Storage.Tensor
  for +index: Nat
  for +value: F32
  for +other: Nat
  for different: {Nat.is_eq(index, other) == False{} : Bool}
  {Storage.read(Storage.put(tensor, index, value), other) == Storage.read(tensor, other) : Maybe<&2, F32>}

# ---- Broadcasting ----

# Each cell of the output reads a cell that the input has.
law source_in_range:
  for +input: Shape.Shape
  for +output: Shape.Shape
  for +index: Nat
  for fits: Broadcast.Stretches(input, output)
  for inside: Facts.Less(index, Shape.count(output))
  Facts.Less(Broadcast.source(Shape.dims(input), Shape.dims(output), index), Shape.product(Shape.dims(input)))

# ---- Elementwise operations ----

def SameCells(a: Storage.Tensor, b: Storage.Tensor) -> Type:
  @index: Nat -> {Storage.read(a, index) == Storage.read(b, index) : Maybe<&2, F32>}

# A cell of the result depends only on what the inputs hold.
law same_inputs_same_cell:
  for +operation: Elementwise.Operation
  for +plan: Broadcast.Plan
  for +left: Storage.Tensor
  for +right: Storage.Tensor
  for +other_left: Storage.Tensor
  for +other_right: Storage.Tensor
  for +index: Nat
  for same_left: SameCells(left, other_left)
  for same_right: SameCells(right, other_right)
  {Elementwise.expected(operation, plan, left, right, index)
    == Elementwise.expected(operation, plan, other_left, other_right, index) : Maybe<&2, F32>}

# On tensors of the plan's shapes, a step cannot fail at an index in range.
law step_in_range_succeeds:
  for +operation: Elementwise.Operation
  for +plan: Broadcast.Plan
  for +left: Storage.Tensor
  for +right: Storage.Tensor
  for +output: Storage.Tensor
  for +index: Nat
  for left_fits: {Storage.dims(left) == Broadcast.left_dims(plan) : List<&2, Nat>}
  for right_fits: {Storage.dims(right) == Broadcast.right_dims(plan) : List<&2, Nat>}
  for output_fits: {Storage.dims(output) == Broadcast.output_dims(plan) : List<&2, Nat>}
  for +inside: Facts.Less(index, Shape.count(Broadcast.output_shape(plan)))
  Facts.Holds(Maybe.is_some(&2, Storage.Tensor, Elementwise.step(operation, plan, left, right, output, index)))

def read_result(result: Maybe<&2, Storage.Tensor>, index: Nat) -> Maybe<&2, F32>:
  Maybe.bind(&2, Storage.Tensor, F32, result, tensor => Storage.read(tensor, index))

# A step leaves in its cell what the specification asks for.
law step_writes_expected_cell:
  for +operation: Elementwise.Operation
  for +plan: Broadcast.Plan
  for +left: Storage.Tensor
  for +right: Storage.Tensor
  for +output: Storage.Tensor
  for +index: Nat
  for output_fits: {Storage.dims(output) == Broadcast.output_dims(plan) : List<&2, Nat>}
  for +inside: Facts.Less(index, Shape.count(Broadcast.output_shape(plan)))
  {read_result(Elementwise.step(operation, plan, left, right, output, index), index)
    == Elementwise.expected(operation, plan, left, right, index) : Maybe<&2, F32>}

# ---- Reduction ----

# The one-pass loop makes the same additions for each cell, in the same order, as summing that cell's fiber.
law reduced_cell_is_fiber_sum:
  for +tensor: Storage.Tensor
  for +target: Shape.Shape
  for +cell: Nat
  for fits: Broadcast.Stretches(target, Storage.shape(tensor))
  for inside: Facts.Less(cell, Shape.count(target))
  {Storage.read(Reduce.reduce(tensor, target, fits), cell) == Some{Reduce.fiber_sum(tensor, target, cell)}
    : Maybe<&2, F32>}
