# The reference tensor evaluator, with PyTorch's semantics:
#
#   import rebend-tensor@1.0.0.0/tensor.bend as Ref
#
# The laws are primitives like Base's: callable live, opaque to the checker, and computed by `replay` and `eval`. Each
# gives None{} where PyTorch raises or a tensor is malformed. Every sum starts at +0.0 and adds in increasing row-major
# (for matmul, inner) index.

import Base

# Values in row-major order. A tensor is malformed unless their number is the product of its dims.
type Tensor is Data:
  Tensor{dims: List<&2, Nat>, values: List<&2, F32>}

# The gradients of a binary operation's two operands.
type Grads is Data:
  Grads{left: Tensor, right: Tensor}

# ---- Shapes and indices ----

# The dims that a and b broadcast to, aligned at their last axes.
law broadcast_shape:
  for a: List<&2, Nat>
  for b: List<&2, Nat>
  Maybe<&2, List<&2, Nat>>

# The cell of the input that cell number index of the output reads, when input is broadcast to output.
law source_offset:
  for input: List<&2, Nat>
  for output: List<&2, Nat>
  for index: Nat
  Maybe<&2, Nat>

# The value at a row-major index.
law at:
  for t: Tensor
  for index: Nat
  Maybe<&2, F32>

# ---- Arithmetic ----

# a + b, cell by cell, with broadcasting.
law add:
  for a: Tensor
  for b: Tensor
  Maybe<&2, Tensor>

# a - b, cell by cell, with broadcasting.
law sub:
  for a: Tensor
  for b: Tensor
  Maybe<&2, Tensor>

# a * b, cell by cell, with broadcasting.
law mul:
  for a: Tensor
  for b: Tensor
  Maybe<&2, Tensor>

# a / b, cell by cell, with broadcasting.
law div:
  for a: Tensor
  for b: Tensor
  Maybe<&2, Tensor>

# The matrix product of two tensors of rank 2.
law matmul:
  for a: Tensor
  for b: Tensor
  Maybe<&2, Tensor>

# Negates each cell.
law neg:
  for t: Tensor
  Maybe<&2, Tensor>

# Replaces each negative cell by 0.0, and keeps -0.0 and NaN.
law relu:
  for t: Tensor
  Maybe<&2, Tensor>

# The sum of all cells, as a tensor of rank 0.
law sum:
  for t: Tensor
  Maybe<&2, Tensor>

# ---- Changing shape ----

# Repeats t along new leading axes and axes of size 1, to fill dims.
law broadcast_to:
  for t: Tensor
  for dims: List<&2, Nat>
  Maybe<&2, Tensor>

# Sums t over the axes along which dims would be broadcast to it.
law reduce_to:
  for t: Tensor
  for dims: List<&2, Nat>
  Maybe<&2, Tensor>

# Like reduce_to, but returns t itself when it already has these dims.
law sum_to_size:
  for t: Tensor
  for dims: List<&2, Nat>
  Maybe<&2, Tensor>

# The same values under other dims with the same product.
law reshape:
  for t: Tensor
  for dims: List<&2, Nat>
  Maybe<&2, Tensor>

# Reorders the axes: axis i of the result is axis dims[i] of t.
law permute:
  for t: Tensor
  for dims: List<&2, Nat>
  Maybe<&2, Tensor>

# ---- Gradients: grad is the gradient of the result ----

# Of add: grad, summed to each operand's size.
law add_vjp:
  for a: Tensor
  for b: Tensor
  for grad: Tensor
  Maybe<&2, Grads>

# Of sub: grad and -grad, each summed to its operand's size.
law sub_vjp:
  for a: Tensor
  for b: Tensor
  for grad: Tensor
  Maybe<&2, Grads>

# Of mul: grad * b and grad * a, each summed to its operand's size.
law mul_vjp:
  for a: Tensor
  for b: Tensor
  for grad: Tensor
  Maybe<&2, Grads>

# Of matmul: grad times the transpose of b, and the transpose of a times grad.
law matmul_vjp:
  for a: Tensor
  for b: Tensor
  for grad: Tensor
  Maybe<&2, Grads>

# ---- Reading a result ----

# The value at a row-major index.
def cell(m: Maybe<&2, Tensor>, index: Nat) -> Maybe<&2, F32>:
  match m:
    case None{}:
      None{}
    case Some{t}:
      at(t, index)

# The first value, or 0.0 if there is none: for results of rank 0 that always exist. Otherwise compare cell(m, 0n).
def scalar(m: Maybe<&2, Tensor>) -> F32:
  Maybe.default(&2, F32, cell(m, 0n), 0.0)

# All values, in row-major order.
def values(m: Maybe<&2, Tensor>) -> Maybe<&2, List<&2, F32>>:
  match m:
    case None{}:
      None{}
    case Some{Tensor{ds, vs}}:
      Some{vs}

# The size of each axis.
def dims(m: Maybe<&2, Tensor>) -> Maybe<&2, List<&2, Nat>>:
  match m:
    case None{}:
      None{}
    case Some{Tensor{ds, vs}}:
      Some{ds}

# The first operand's gradient.
def left(m: Maybe<&2, Grads>) -> Maybe<&2, Tensor>:
  match m:
    case None{}:
      None{}
    case Some{Grads{l, r}}:
      Some{l}

# The second operand's gradient.
def right(m: Maybe<&2, Grads>) -> Maybe<&2, Tensor>:
  match m:
    case None{}:
      None{}
    case Some{Grads{l, r}}:
      Some{r}
