"""Recognition of one page image with RapidOCR's models, which are in its wheel."""

import os
import statistics
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from termextract.formats.reflow.line_joining import get_display_width

_DETECTION_PIXELS = 700_000  # lines are found in a reduced image, and recognized at full size
_MIN_DETECTION_SCALE = 0.4  # for a large page
_MIN_DETECTED_HEIGHT = 11  # pixels of the reduced image
_MIN_CONFIDENCE = 0.75
_MIN_FILL = 0.4  # the text's width relative to its box; the model omits the letters that it lacks
_MIN_READABLE_FRACTION = 0.6  # of the boxes' total width
_MIN_LINE_ASPECT = 4  # shorter unreadable boxes are usually seals, signatures and pictures
_ORIENTATION_SAMPLE_SIZE = 4


class TextBox(NamedTuple):
    text: str
    corners: np.ndarray  # (4, 2) pixels, clockwise from the start of the text's top edge


class Recognition(NamedTuple):
    boxes: list[TextBox]
    unreadable_line_count: int


def recognize_image(image: Any) -> Recognition:
    """Recognize a PIL image, which may be rotated by quarter turns. Vertical lines are turned horizontal."""
    from rapidocr.utils.process_img import get_rotate_crop_image

    pixels = np.ascontiguousarray(np.asarray(image.convert("RGB"))[:, :, ::-1])
    boxes = _detect_boxes(image)
    if not boxes:
        return Recognition([], 0)
    widths, heights = zip(*map(_measure_box, boxes), strict=True)
    if is_vertical := sum(heights) > sum(widths):
        boxes = [np.roll(box, -1, axis=0) for box in boxes]
    crops = [get_rotate_crop_image(pixels, box.copy()) for box in boxes]
    if _is_upside_down(crops, is_vertical):
        boxes = [np.roll(box, 2, axis=0) for box in boxes]
        crops = [np.ascontiguousarray(crop[::-1, ::-1]) for crop in crops]

    readable, readable_width, total_width, unreadable_line_count = [], 0.0, 0.0, 0
    for box, (text, confidence) in zip(boxes, _recognize_crops(crops), strict=True):
        width, height = _measure_box(box)
        is_line = width > _MIN_LINE_ASPECT * height
        total_width += width * is_line
        if _is_readable(text, confidence, width / height):
            readable.append(TextBox(text.strip(), box))
            readable_width += width * is_line
        else:
            unreadable_line_count += is_line
    if readable_width < _MIN_READABLE_FRACTION * total_width:  # the rest are lookalikes of another script
        return Recognition([], unreadable_line_count)
    return Recognition(readable, unreadable_line_count)


@cache
def _load_models() -> tuple[Any, Any]:
    """Return the detector and the recognizer. With explicit paths, RapidOCR downloads nothing."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime reads it on import, and otherwise reports usage
    import cv2
    import onnxruntime
    import rapidocr

    onnxruntime.disable_telemetry_events()
    cv2.setNumThreads(1)  # each page has its own process
    models = Path(rapidocr.__file__).with_name("models")
    engine: Any = rapidocr.RapidOCR(
        params={
            "Global.log_level": "critical",
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Det.limit_side_len": 320,
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Rec.rec_batch_num": 1,  # padding a batch to its widest line costs more than batching saves
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
        }
    )
    return engine._load_det_model(), engine.recognize_txt


def _detect_boxes(image: Any) -> list[np.ndarray]:
    scale = min(max((_DETECTION_PIXELS / (image.width * image.height)) ** 0.5, _MIN_DETECTION_SCALE), 1)
    boxes = _detect_at_scale(image, scale)
    heights = [min(_measure_box(box)) * scale for box in boxes]
    if heights and scale < 1 and statistics.median(heights) < _MIN_DETECTED_HEIGHT:  # small print
        return _detect_at_scale(image, min(2 * scale, 1))
    return boxes


def _detect_at_scale(image: Any, scale: float) -> list[np.ndarray]:
    detect, _ = _load_models()
    # The detector enlarges a narrow image to its minimum side, so pad that instead.
    size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    reduced = np.asarray(image.convert("RGB").resize(size))
    padding = [(0, max(320 - length, 0)) for length in reduced.shape[:2]] + [(0, 0)]
    boxes = detect(np.pad(reduced, padding, constant_values=255)).boxes
    return [] if boxes is None else [(box / scale).astype(np.float32) for box in boxes]


def _recognize_crops(crops: list[np.ndarray]) -> list[tuple[str, float]]:
    _, recognize = _load_models()
    result = recognize(crops)
    return list(zip(result.txts, result.scores, strict=True))


def _measure_box(corners: np.ndarray) -> tuple[float, float]:
    width, height = np.linalg.norm(corners[[1, 3]] - corners[0], axis=1).clip(1)
    return float(width), float(height)


def _is_upside_down(crops: list[np.ndarray], is_vertical: bool) -> bool:
    """Compare the confidence of the starts of the longest lines, both ways up."""
    longest = sorted(crops, key=lambda crop: crop.shape[1])[-_ORIENTATION_SAMPLE_SIZE:]
    samples = [crop[:, : 7 * crop.shape[0]] for crop in longest]

    def compute_score(images: list[np.ndarray]) -> float:
        return statistics.mean(
            confidence * len(text.strip()) for text, confidence in _recognize_crops(images)
        )

    if not is_vertical and min(confidence for _, confidence in _recognize_crops(samples[-2:])) > 0.97:
        return False
    return compute_score([sample[::-1, ::-1].copy() for sample in samples]) > 1.1 * compute_score(samples)


def _is_readable(text: str, confidence: float, aspect: float) -> bool:
    letters = [character for character in text if character.isalpha()]
    is_greek = len(letters) > 5 and sum("α" <= letter <= "ω" for letter in letters) > len(letters) / 2
    # A half-width character is about a third as wide as its padded box is high.
    fill = get_display_width("".join(text.split())) / 3 / aspect
    is_complete = aspect < _MIN_LINE_ASPECT or fill > _MIN_FILL or confidence > 0.97
    return bool(text.strip()) and confidence >= _MIN_CONFIDENCE and is_complete and not is_greek
