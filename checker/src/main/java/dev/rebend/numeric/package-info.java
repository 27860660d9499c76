/** The one implementation of each {@code Nat}, {@code U32} and {@code F32} operation. Depends on nothing. */
package dev.rebend.numeric;
