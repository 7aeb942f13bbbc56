"""Reads the files whose own programs Debian lacks: YAML with PyYAML, scripts with sh, and NetBox's tables by the
rules of its import forms."""
import csv
import os
import re

import yaml

from handover import AWKWARD_NAMES, THEIR_HOST_NAMES, Mismatch, confirm, expect, gpu_nodes, main, run

LABEL_VALUE = re.compile(r'[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?')


def parsed(text):
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise Mismatch(str(error)) from error


def rows(path):
    if not path.exists():
        return []
    with open(path, newline='', encoding='utf-8-sig') as file:
        table = list(csv.DictReader(file, strict=True))
    for row in table:
        expect(None in row or None in row.values(), False, f'a ragged row in {path.name}')
        expect([cell for cell in row.values() if cell.startswith(tuple('=+-@'))], [], 'formulas')
    return table


def calls(script, program):
    """The arguments of each call that the script makes. It can find no program but a stand-in that prints them."""
    folder = script.parent / 'stand-ins'
    folder.mkdir(exist_ok=True)
    (folder / program).write_text('#!/bin/sh\nprintf "%s\\t" "$@"; echo\n')
    (folder / program).chmod(0o755)
    done = run('/bin/sh', script, env={'PATH': str(folder)}, cwd=folder)
    expect((done.returncode, done.stderr), (0, ''), script.name)
    expect(os.listdir(folder), [program], 'files that the script made')
    return [line.split('\t')[:-1] for line in done.stdout.splitlines()]


def check_shares(folder):
    accounts = [call[3:] for call in calls(folder / 'fairshare.sh', 'sacctmgr')]
    expect([account[1:] for account in accounts],
           [['Fairshare=128'], ['Parent=x-reboot', 'Fairshare=75'], ['Parent=x-reboot', 'Fairshare=25']], 'shares')


def check_kubernetes(folder):
    values = parsed((folder / 'gpu-operator-values.yaml').read_text())
    config = values['devicePlugin']['config']
    expect(values['mig'], {'strategy': 'mixed'}, 'MIG')
    expect(parsed(config['data'][config['default']]), {'version': 'v1', 'flags': {'migStrategy': 'mixed'}}, 'plugin')
    layouts = {}
    for call in calls(folder / 'label-nodes.sh', 'kubectl'):
        labels = dict(word.split('=') for word in call[3:] if '=' in word)
        expect([value for value in labels.values() if not LABEL_VALUE.fullmatch(value)], [], 'invalid labels')
        layouts |= {word: labels['nvidia.com/mig.config'] for word in call[3:] if '=' not in word}
    expect(layouts, dict.fromkeys(THEIR_HOST_NAMES + gpu_nodes(10, 12), 'all-disabled')
           | dict.fromkeys(gpu_nodes(13, 16), 'all-1g.10gb'), 'MIG layouts')


def by_key(table, *columns):
    keyed = {tuple(row[column] for column in columns): row for row in table}
    expect(len(keyed), len(table), f'distinct {columns}')
    return keyed


def look_up(keyed, *key):
    if key not in keyed:
        raise Mismatch(f'{key} is not defined, or is used twice')
    return keyed[key]


def check_netbox(folder, links_on_nodes):
    sites, makers, roles = (by_key(rows(folder / name), 'name')
                            for name in ('1-sites.csv', '2-manufacturers.csv', '3-device-roles.csv'))
    types = by_key(parsed((folder / '4-device-types.yaml').read_text()), 'manufacturer', 'model')
    for table in (sites, makers, roles, types):
        slugs = by_key(list(table.values()), 'slug')
        expect([slug for (slug,) in slugs if not re.fullmatch(r'[-a-z0-9_]{1,100}', slug)], [], 'invalid slugs')
    racks = by_key(rows(folder / '5-racks.csv'), 'site', 'name')
    devices = by_key(rows(folder / '6-devices.csv'), 'name')
    taken = set()
    for device in devices.values():
        for table, column in ((sites, 'site'), (makers, 'manufacturer'), (roles, 'role')):
            look_up(table, device[column])
        kind = look_up(types, device['manufacturer'], device['device_type'])
        if not device['position']:
            continue
        first = round(2 * float(device['position']))
        halves = range(first, first + round(2 * kind['u_height']))
        top = 2 * int(look_up(racks, device['site'], device['rack'])['u_height']) + 1
        expect(2 <= halves[0] and halves[-1] <= top, True, f'{device["name"]} is within its rack')
        faces = ('front', 'rear') if kind['is_full_depth'] else (device['face'],)
        space = {(device['rack'], face, half) for face in faces for half in halves}
        expect(space & taken, set(), f'units that {device["name"]} shares')
        taken |= space
    free = by_key(rows(folder / '7-interfaces.csv'), 'device', 'name')
    expect(sum(name.startswith('compute') for _, name in free), links_on_nodes, 'compute ports')
    for cable in by_key(rows(folder / '8-cables.csv'), 'label').values():
        for side in 'ab':
            end = cable[f'side_{side}_device'], cable[f'side_{side}_name']
            look_up(devices, look_up(free, *end)['device'])
            del free[end]
    expect(free, {}, 'interfaces without a cable')


def check_schedule(folder):
    expect(sum(row['a_port'].startswith('compute') for row in rows(folder / 'cables.csv')), 128, 'compute links')
    renamed = {row['name']: row['name_in_plan'] for row in rows(folder / 'names.csv') if row['kind'] == 'device'}
    expect(renamed, dict(zip(THEIR_HOST_NAMES, ["'=1+1"] + AWKWARD_NAMES[1:])), 'names')


def checks(plans):
    print('PyYAML', yaml.__version__)
    project = plans.awkward()
    slurm, kubernetes, netbox, cables = (plans.export(project, form) for form in ('slurm', 'kubernetes', 'netbox', 'cables'))
    confirm('fairshare.sh', lambda: check_shares(slurm), (slurm / 'fairshare.sh', '=75', '=70'),
            (slurm / 'fairshare.sh', '\\nNodeName=evil', '\nnonsense\n#'))
    confirm('Kubernetes', lambda: check_kubernetes(kubernetes),
            (kubernetes / 'gpu-operator-values.yaml', '    name:', '  name: ['),
            (kubernetes / 'label-nodes.sh', 'pool=x-reboot', 'pool=x-'))
    confirm('NetBox, awkward names', lambda: check_netbox(netbox, 16 * 8),
            (netbox / '4-device-types.yaml', 'u_height: 8', 'u_height: 9'), (netbox / '4-device-types.yaml', '\\"x', '"x'),
            (netbox / '8-cables.csv', 'port1/2', 'port1/1'))
    confirm('cable schedule', lambda: check_schedule(cables), (cables / 'names.csv', "'=1+1", '=1+1'))
    for system, count, links in (('gb200-nvl72', 4, 4 * 72), ('smc-4u-mi355x-lc', 40, 40 * 8)):
        folder = plans.export(plans.new(system, count), 'netbox')
        confirm(f'NetBox, {count} of {system}', lambda: check_netbox(folder, links))


main(checks)
