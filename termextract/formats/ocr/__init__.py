"""Offline OCR. The libraries are in the `ocr` extra, and are imported only by the tasks."""
