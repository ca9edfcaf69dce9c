"""What a tree's switches are, and the mistakes people make with them."""
