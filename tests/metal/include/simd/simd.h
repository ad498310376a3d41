/* Metal has all of this header in metal_stdlib already. */
