#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
exec "$here"/runtime/bin/python3.?? -m termextract "$@"
