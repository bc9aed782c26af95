export interface Bindings {
  REIBUN_MANIFEST: KVNamespace;
  REIBUN_OBJECTS: R2Bucket;
  /** Keeps new code from serving results that old code cached. */
  REIBUN_WORKER_VERSION?: WorkerVersionMetadata;
  /** "true" lets explanations quote the corpus. */
  REIBUN_SHOW_EXAMPLES?: string;
  /** If set, the only host names that are answered, separated by commas. */
  REIBUN_HOSTS?: string;
}

export interface AppEnv {
  Bindings: Bindings;
}
