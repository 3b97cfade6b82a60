export type { Agent, AgentOptions, AgentStatus } from './agent';
export { Crowd, type StepBudget } from './crowd';
