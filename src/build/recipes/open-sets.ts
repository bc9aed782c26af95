/**
 * The Chinese-English corpora whose licences are clear, by their place in a data folder, with their credits.
 * A set that is not listed is never read. docs/open-model.md says why each of the others is left out.
 */
export const OPEN_SETS = {
  'everyday/train/tatoeba': 'Tatoeba, by its volunteers (https://tatoeba.org): CC BY 2.0 FR',
  'everyday/train/jec':
    'JEC Basic Sentence Data, by the Kurohashi-Kawahara Lab of Kyoto University, translated by NICT (https://nlp.ist.i.kyoto-u.ac.jp): CC BY 3.0',
  'everyday/train/massive': 'MASSIVE, by Amazon, from SLURP (https://github.com/alexa/massive): CC BY 4.0',
  'everyday/train/multiwoz':
    'MultiWOZ, by the University of Cambridge, as translated for DSTC9 (https://github.com/thu-coai/ConvLab-2): CC BY 4.0 and Apache-2.0',
  'everyday/train/crosswoz':
    'CrossWOZ, by Tsinghua CoAI, as translated for DSTC9 (https://github.com/thu-coai/ConvLab-2): CC BY 4.0 and Apache-2.0',
  'everyday/train/storybooks':
    'African Storybook and Global Storybooks, by the authors named at https://github.com/global-asp/global-asp: CC BY 4.0',
  'software/train/libreoffice':
    'LibreOffice, by its translators (https://github.com/LibreOffice/translations): MPL-2.0',
  'extra/wiktionary':
    "Wiktionary's usage examples, by its editors (https://en.wiktionary.org): CC BY-SA 4.0; quotations keep their own rights",
  'extra/xquad': 'XQuAD, by DeepMind, from SQuAD (https://github.com/google-deepmind/xquad): CC BY-SA 4.0',
  'extra/cdda-dialogue':
    'Cataclysm: Dark Days Ahead, by its contributors (https://github.com/CleverRaven/Cataclysm-DDA): CC BY-SA 3.0',
  'extra/software-python-docs':
    'The Python manual, by the Python Software Foundation and its translators (https://github.com/python/python-docs-zh-cn): PSF-2.0 for the English, CC0 for the Chinese',
  'extra/software-postgresql-django':
    'The messages of PostgreSQL and Django, by their translators (https://github.com/postgres/postgres, https://github.com/django/django): PostgreSQL Licence and BSD-3-Clause',
} as const;

export type OpenSet = keyof typeof OPEN_SETS;
