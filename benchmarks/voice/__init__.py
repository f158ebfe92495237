"""Measures the narrator as its listeners hear it: make bench-voice"""
