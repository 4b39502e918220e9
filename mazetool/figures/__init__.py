"""Result -> picture.

A view lays out shapes (shapes.py) into a Page. raster.py, svg.py and pdf.py each draw those few
kinds of shape and know nothing of the views, so the geometry is written once.
"""
