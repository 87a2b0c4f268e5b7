"""Chess arithmetic, in the standard library alone and usable without Flask.

Import from the module of the subject. Scores may be given as `int`, `float` or `Fraction`, must be
multiples of ½, and come back as `Fraction`. Impossible input raises `ValueError`.
"""
