"""The maths in plain Python, exact on fractions. Imports nothing else of ours."""
