# Arithmetic on two tensors, cell by cell, with broadcasting.

import Base
import ./shape.bend as Shape
import ./broadcast.bend as Broadcast
import ./storage.bend as Storage

type Operation is Data:
  Add{}
  Sub{}
  Mul{}

def scalar(operation: Operation, a: F32, b: F32) -> F32:
  match operation:
    case Add{}:
      F32.add(a, b)
    case Sub{}:
      F32.sub(a, b)
    case Mul{}:
      F32.mul(a, b)

# ---- Specification: what one cell of the result should hold ----

def combine(operation: Operation, left: Maybe<&2, F32>, right: Maybe<&2, F32>) -> Maybe<&2, F32>:
  match left, right:
    case Some{a}, Some{b}:
      Some{scalar(operation, a, b)}
    case _, _:
      None{}

def expected_if(inside: Bool, operation: Operation, +plan: Broadcast.Plan, left: Storage.Tensor, right: Storage.Tensor,
  +index: Nat) -> Maybe<&2, F32>:
  match inside:
    case False{}:
      None{}
    case True{}:
      combine(operation,
        Storage.read(left, Broadcast.left_source(plan, index)),
        Storage.read(right, Broadcast.right_source(plan, index)))

# None past the last cell of the plan's output.
def expected(operation: Operation, +plan: Broadcast.Plan, left: Storage.Tensor, right: Storage.Tensor, +index: Nat) ->
  Maybe<&2, F32>:
  expected_if(Nat.is_lt(index, Shape.count(Broadcast.output_shape(plan))), operation, plan, left, right, index)

# ---- Implementation ----

def store(operation: Operation, left: Maybe<&2, F32>, right: Maybe<&2, F32>, output: Storage.Tensor, index: Nat) ->
  Maybe<&2, Storage.Tensor>:
  match left, right:
    case Some{a}, Some{b}:
      Storage.write(output, index, scalar(operation, a, b))
    case _, _:
      None{}

# Fills one cell of the output. It fails if either read, or the write, is out of range.
def step(operation: Operation, +plan: Broadcast.Plan, left: Storage.Tensor, right: Storage.Tensor,
  output: Storage.Tensor, +index: Nat) -> Maybe<&2, Storage.Tensor>:
  store(operation,
    Storage.read(left, Broadcast.left_source(plan, index)),
    Storage.read(right, Broadcast.right_source(plan, index)),
    output, index)

# Fills the first `remaining` cells, last first, and stops at a step that fails.
def loop(remaining: Nat, +operation: Operation, +plan: Broadcast.Plan, +left: Storage.Tensor, +right: Storage.Tensor,
  output: Storage.Tensor) -> Maybe<&2, Storage.Tensor>:
  match remaining:
    case 0n:
      Some{output}
    case 1n++index:
      do Maybe<&2, Storage.Tensor>:
        next : Storage.Tensor <- step(operation, plan, left, right, output, index)
        loop(index, operation, plan, left, right, next)

# None if the shapes are incompatible.
def apply(operation: Operation, +left: Storage.Tensor, +right: Storage.Tensor) -> Maybe<&2, Storage.Tensor>:
  do Maybe<&2, Storage.Tensor>:
    +plan : Broadcast.Plan <- Broadcast.plan(Storage.shape(left), Storage.shape(right))
    loop(Shape.count(Broadcast.output_shape(plan)), operation, plan, left, right,
      Storage.zeros(Broadcast.output_shape(plan)))
