# Marks this folder as a project of its own. Every setting is optional.
