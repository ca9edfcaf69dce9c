"""Faster CPU code for the layers that a fork has kept as BVLC wrote them.

The fork's sources are not edited. Copies of them get a hook at the top of each such function, and the
compiler is given a copy for as long as its original is unchanged. What the hooks call is in
`templates/speedups`.
"""
