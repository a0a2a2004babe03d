"""Running a reader's native libraries in worker processes, on all cores and with a timeout."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from termextract.errors import UserError
from termextract.formats.source import SourceFile

if TYPE_CHECKING:
    from termextract.app.process_pool import ProcessPool

TASK_TIMEOUT_SECONDS = 60  # for one scanned page or one legacy Office file, plus one for each megabyte


class WorkerTaskRunner:
    """A `TaskRunner` whose workers start on first use, and serve every file until `close`."""

    def __init__(self) -> None:
        self._pool: ProcessPool | None = None

    def __call__[T](self, functions: Sequence[Callable[..., T]], source: SourceFile) -> Iterator[T]:
        from termextract.app.process_pool import ProcessPool, Task
        from termextract.app.worker_process import TaskAbortedError

        self._pool = self._pool or ProcessPool()
        timeout = TASK_TIMEOUT_SECONDS + source.size // 2**20
        tasks = [Task(function, timeout) for function in functions]
        results: list[T] = []
        try:
            for result in self._pool.map_unordered(
                tasks, lambda: source.report_progress(len(results) / len(tasks))
            ):
                results.append(result)
        except TaskAbortedError as error:
            raise UserError(
                "{name} could not be read. {cause}", name=source.name, cause=error.message
            ) from error
        return iter(results)

    def close(self) -> None:
        if self._pool:
            self._pool.close()
