// The Worker with a stand-in for the Workers AI binding. A request's `Vars` header changes its variables.
import { createApp } from '../../../src/edge/app.ts';

export { ReibunStore } from '../../../src/edge/app.ts';

const app = createApp();

const ai = {
  async run(model: string, { text, source_lang, target_lang, ...rest }: Record<string, string>) {
    if (model !== '@cf/meta/m2m100-1.2b' || typeof text !== 'string' || Object.keys(rest).length > 0)
      throw new Error('not what the model takes');
    if (text.includes('啤酒')) throw new Error(`3040: no capacity for ${text}`);
    if (text.includes('牛奶')) return new Promise(() => {});
    return { translated_text: `From ${source_lang} to ${target_lang}.` };
  },
};

export default {
  fetch(request: Request, env: object, context: never) {
    const vars = JSON.parse(request.headers.get('Vars') ?? '{}');
    return app.fetch(request, { ...env, REIBUN_AI: ai, ...vars }, context);
  },
};
