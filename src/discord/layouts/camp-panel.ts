import type { Camp } from '../../campaign/camp.js';
import { isOwed, questionsFor } from '../../campaign/council.js';
import type { Question } from '../../campaign/question.js';
import { button, idOf, row, section, select } from '../components.js';
import { literal, markdown, paragraphs, strong } from '../markdown.js';
import type { Message } from '../message.js';

/** Each takes three of a message's forty components. More go in a menu. */
const MOST_BUTTONS = 9;

const chosenIn = ({ options, chosen }: Question) => options.find(({ value }) => value === chosen)?.label;

/** One question, which is the first that is owed unless `wanted` names another, and a way to all the rest. */
export function campPanel(camp: Camp, userId: string, note?: string, wanted?: string): Message {
  const { id } = camp.campaign;
  const questions = questionsFor(camp, userId);
  const asked = questions.find((question) => question.id === wanted) ?? questions.find(isOwed);
  const others = questions
    .filter((question) => question !== asked)
    .map((question) => ({ label: question.title, value: question.id, hint: chosenIn(question) }));
  const more = row(select('Something else…', idOf('camp', id), others));
  if (!asked) return { content: paragraphs(note, 'You have nothing more to answer.'), blocks: [], rows: more };
  const content = paragraphs(note, asked.text && markdown(asked.text), strong(asked.title));
  const answerId = idOf('answer', id, asked.id);
  if (asked.options.length > MOST_BUTTONS)
    return { content, blocks: [], rows: [...row(select('Choose…', answerId, asked.options)), ...more] };
  const blocks = asked.options.map(({ value, label, hint }) =>
    section(
      paragraphs(strong(label), hint && literal(hint)),
      button('Choose', idOf(answerId, value), value === asked.chosen ? 'Success' : 'Secondary'),
    ),
  );
  return { content, blocks, rows: more };
}
