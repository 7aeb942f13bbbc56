"""What the checks of the hand-over files share: plans to export, and a way to show that a check can fail."""
import contextlib
import os
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path

# Each would do harm if it reached a file as it is. The last two come to one host name.
AWKWARD_NAMES = ['=1+1', '<b>', 'a"b,c', 'one\nNodeName=evil', "$(touch pwned)'`id`", '{{ .Bad }} \\', 'ALL',
                 'Zürich 1', 'zurich_1']
THEIR_HOST_NAMES = ['host-1-1', 'b', 'a-b-c', 'one-nodename-evil', 'touch-pwned-id', 'bad', 'all-2',
                    'zurich-1', 'zurich-1-2']


class Mismatch(Exception):
    pass


def expect(actual, expected, what):
    if actual != expected:
        raise Mismatch(f'{what}: expected {str(expected)[:600]}, got {str(actual)[:600]}')


def run(*command, **options):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, timeout=300, **options)


def succeed(*command, **options):
    done = run(*command, **options)
    if done.returncode != 0:
        raise Mismatch(f'{command[0]} failed: {(done.stdout + done.stderr)[-1500:]}')
    return done.stdout


def gpu_nodes(first, last):
    return [f'gpu-{number:02}' for number in range(first, last + 1)]


class Plans:
    def __init__(self, programs, scratch):
        self.cli = Path(programs).resolve() / 'rackreckon-cli'
        self.scratch = scratch

    def new(self, system, nodes):
        path = self.scratch / f'{system}-{nodes}.rackplan'
        succeed(self.cli, 'new', path, '--system', system, '--nodes', nodes, '--model', 'llama-3.1-8b')
        return path

    def awkward(self):
        """16 DGX H100 with awkward names. Training has 12; serving has 4, in 1g MIG slices and capped at 500 W."""
        path = self.new('dgx-h100', 16)
        with contextlib.closing(sqlite3.connect(path)) as file, file:
            for old, new in zip(gpu_nodes(1, 16), AWKWARD_NAMES):
                file.execute('UPDATE device SET name = ? WHERE name = ?', (new, old))
            everything = ' '.join(AWKWARD_NAMES)
            for table in ('project', 'scenario', 'workload'):
                file.execute(f'UPDATE {table} SET name = ?', ('\n' + everything + '\\',))
            file.execute('UPDATE pool SET name = ?', ('x; reboot #\n',))
            file.execute('UPDATE part SET name = ?, vendor = ? WHERE id = ?', (everything, '=A1: "x"', 'dgx-h100'))
            file.execute('UPDATE rack SET name = ? WHERE name = ?', ('"}\nA 1', 'A1'))
            file.execute('UPDATE project SET last_id = last_id + 1')
            (serving,) = file.execute('SELECT last_id FROM project').fetchone()
            file.execute("INSERT INTO workload SELECT ?, 'Chat', 'serving', model_name, model_config FROM workload",
                         (serving,))
            file.executemany('INSERT INTO workload_setting VALUES (?, ?, ?)',
                             [(serving, 'mig', '1g'), (serving, 'power_cap_w', 500)])
            file.execute('INSERT INTO assignment SELECT id, ?, NULL, NULL, 0.25 FROM scenario', (serving,))
        return path

    def export(self, project, form, *options):
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        succeed(self.cli, 'export', project, '--as', form, '-o', folder, *options)
        return folder


def confirm(title, check, *faults):
    """Runs the check on the files as they are, and again with each (file, old, new) fault, which it must notice."""
    check()
    for path, old, new in faults:
        sound = path.read_bytes()
        if old.encode() not in sound:
            raise Mismatch(f'{path.name} has no {old!r} to spoil')
        path.write_bytes(sound.replace(old.encode(), new.encode(), 1))
        try:
            check()
        except Mismatch:
            continue
        finally:
            path.write_bytes(sound)
        raise Mismatch(f'{title}: {new!r} for {old!r} in {path.name} went unnoticed')
    print(f'ok  {title}' + (f'; planted faults noticed: {len(faults)}' if faults else ''), flush=True)


def main(checks):
    if len(sys.argv) != 2:
        sys.exit(f'Usage: {sys.argv[0]} FOLDER_OF_PROGRAMS')
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(LC_ALL='C.UTF-8', RACKRECKON_LIBRARY=f'{scratch}/library.json')
        os.environ['PATH'] += ':/usr/sbin:/sbin'
        try:
            checks(Plans(sys.argv[1], Path(scratch)))
        except Mismatch as mismatch:
            sys.exit(f'FAILED {mismatch}')
